import type {AgentCard} from '@a2a-js/sdk';
import {computed, inject, Injectable, signal} from '@angular/core';
import {isRecord} from '../is-record';
import {STRINGS} from '../language/strings';

/** Who answers, as the agent's card says. */
@Injectable({providedIn: 'root'})
export class AgentIdentity {
  readonly card = signal<AgentCard | undefined>(undefined);

  private readonly strings = inject(STRINGS);
  private readonly analyst = computed(() => analystOf(this.card()));

  /** Whether it is the RizzCharts agent, of which the app can expect more than of any other. */
  readonly isRizzCharts = computed(() => !!this.analyst());
  readonly isRuleBased = computed(() => this.analyst()?.['builtIn'] === true);
  /** Questions to offer: another agent's are the examples on its card. */
  readonly suggestions = computed(() => {
    const card = this.card();
    if (!card || this.isRizzCharts()) return this.strings.suggestions;
    return [...new Set(card.skills.flatMap(skill => skill.examples?.[0] ?? []))].slice(0, 3);
  });
  readonly label = computed(() =>
    this.isRuleBased()
      ? this.strings.builtIn
      : String(this.analyst()?.['model'] ?? this.card()?.name ?? ''),
  );
}

/** What only the RizzCharts agent's card has. */
export function analystOf(card: AgentCard | undefined): Record<string, unknown> | undefined {
  return card?.capabilities?.extensions
    ?.map((extension): unknown => extension.params?.['analyst'])
    .find(isRecord);
}

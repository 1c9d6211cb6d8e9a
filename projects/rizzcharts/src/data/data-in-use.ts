import {computed, effect, inject, Injectable, LOCALE_ID, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {filter, fromEvent, interval, merge} from 'rxjs';
import {AgentIdentity} from '../agent/agent-identity';
import {baseOf} from '../agent/recognize-agent';
import {DEPLOYMENT} from '../deployment';
import type {DataStatus} from './contract';

const pollMs = 30_000;

/** Which sales the RizzCharts agent answers from. With another agent, it requests nothing. */
@Injectable({providedIn: 'root'})
export class DataInUse {
  /** Where the agent's routes for data are. */
  readonly url = `${baseOf(inject(DEPLOYMENT).agent.url)}/data`;
  /** Absent until the agent has answered. */
  readonly status = signal<DataStatus | undefined>(undefined);
  /** Changes whenever other sales are put in use, by anyone. */
  readonly version = computed(() => this.status()?.version);
  /** Questions that fit the sales, in the user's language. */
  readonly suggestions = computed(() => this.status()?.suggestions[this.language]);

  private readonly language = new Intl.Locale(inject(LOCALE_ID)).language;
  private readonly tabs = new BroadcastChannel('rizzcharts.data');
  private requests = 0;

  constructor() {
    const {isRizzCharts} = inject(AgentIdentity);
    effect(() => {
      if (isRizzCharts()) void this.refresh();
    });
    merge(
      fromEvent(this.tabs, 'message'),
      merge(fromEvent(document, 'visibilitychange'), interval(pollMs)).pipe(
        filter(() => !document.hidden),
      ),
    )
      .pipe(filter(isRizzCharts), takeUntilDestroyed())
      .subscribe(() => void this.refresh());
  }

  /** Takes up a change that this tab has made, and tells the other tabs of it. */
  noteChange(): Promise<void> {
    this.tabs.postMessage('changed');
    return this.refresh();
  }

  /** Asks the agent again. If it does not answer, the last status stands. */
  async refresh(): Promise<void> {
    const request = ++this.requests;
    // Polls that hung would use up the browser's connections to the agent.
    const signal = AbortSignal.timeout(pollMs);
    const status: DataStatus | undefined = await fetch(this.url, {signal})
      .then(response => (response.ok ? response.json() : undefined))
      .catch(() => undefined);
    if (status && request === this.requests) this.status.set(status);
  }
}

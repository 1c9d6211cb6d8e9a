import {computed, effect, inject, signal, untracked, type Signal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {loadPatternMatcher, type PatternMatcher} from 'a2ui-renderer/protocol';
import {injectPartLoader} from '../field/part-loader';

/**
 * Whether a text breaks an agent's pattern. As in HTML, an empty text never does. Nor does any text
 * where the pattern cannot be run. The matcher loads once there is something to match.
 */
export function injectPatternMismatch(pattern: () => string, text: () => string): Signal<boolean> {
  const node = inject(A2uiNode);
  const load = injectPartLoader();
  const matcher = signal<PatternMatcher | undefined>(undefined);
  const isNeeded = computed(() => !!pattern() && !!text());
  const outcome = computed(() => {
    try {
      return {mismatch: isNeeded() && matcher()?.(pattern(), text()) === false};
    } catch (error) {
      return {mismatch: false, refusal: error instanceof Error ? error.message : String(error)};
    }
  });

  effect(() => {
    if (isNeeded() && !matcher()) untracked(() => load(loadPatternMatcher(), matcher.set));
    const {refusal} = outcome();
    if (refusal) untracked(() => node.warn(refusal, 'validationRegexp'));
  });
  return computed(() => outcome().mismatch);
}

import {
  computed,
  effect,
  ElementRef,
  inject,
  PendingTasks,
  untracked,
  type Signal,
} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {loadPatternMatcher} from 'a2ui-renderer/protocol';
import {LazyChunk} from '../lazy-chunk';

const matcher = new LazyChunk(loadPatternMatcher);

/**
 * Whether a text breaks an agent's pattern. As in HTML, an empty text never does. Nor does any text
 * where the pattern cannot be run. The matcher loads once there is something to match.
 */
export function injectPatternMismatch(pattern: () => string, text: () => string): Signal<boolean> {
  const node = inject(A2uiNode);
  const tasks = inject(PendingTasks);
  // Until the matcher has loaded, an error that the server drew stays.
  const serverDrewError =
    !!inject<ElementRef<Element>>(ElementRef).nativeElement.querySelector('mat-error');
  const outcome = computed(() => {
    if (!pattern() || !text()) return {mismatch: false};
    const matches = matcher.read(tasks);
    try {
      return {mismatch: matches ? !matches(pattern(), text()) : serverDrewError};
    } catch (error) {
      return {mismatch: false, refusal: error instanceof Error ? error.message : String(error)};
    }
  });

  effect(() => {
    const {refusal} = outcome();
    if (refusal) untracked(() => node.warn(refusal, 'validationRegexp'));
  });
  return computed(() => outcome().mismatch);
}

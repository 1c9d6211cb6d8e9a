import {computed, DestroyRef, ElementRef, inject, signal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import type {A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {afterPress} from './after-press';

/** How long typing must rest before the text is judged. */
const typingPauseMs = 600;

/**
 * Decides when an input shows its failing checks: once the user has changed it or left it, when it
 * has held an action back, and at once for a value that the agent filled in. Create it in an
 * injection context.
 */
export class FieldFeedback {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly node = inject(A2uiNode);
  private readonly destroyRef = inject(DestroyRef);
  private readonly status = signal<'pristine' | 'typing' | 'touched'>('pristine');
  private pause?: ReturnType<typeof setTimeout>;

  private readonly due = computed(() => {
    const status = this.node.held() ? 'touched' : this.status();
    const checks = this.checks()
      .filter(({code}) => code !== 'pending')
      .map(check => (check.code ? {...check, message: this.word(check.code)} : check));
    // An empty field tends to fail every rule, and the first one says enough.
    if (status === 'touched') {
      return this.isFilled()
        ? checks
        : [checks.find(({severity}) => severity === 'error') ?? checks[0] ?? []].flat();
    }
    // A check with no message may only be waiting for its function to load.
    return status === 'pristine' && this.isFilled() ? checks.filter(c => c.message) : [];
  });

  readonly required = computed(() => this.node.isRequired());

  /** The errors to show now. */
  readonly errors = computed(() => [
    ...new Set(
      this.due()
        .filter(check => check.severity === 'error')
        .map(check => check.message || this.labels.invalidValue),
    ),
  ]);

  /** The warnings and notes to show now, as one text. */
  readonly hint = computed(() =>
    this.due()
      .filter(check => check.severity !== 'error')
      .map(check => check.message)
      .join(' '),
  );

  /** `word` gives the message for a problem that the input's definition found. */
  constructor(
    private readonly labels: {readonly invalidValue: string},
    private readonly checks: () => readonly A2uiFailedCheck[],
    private readonly isFilled: () => boolean,
    private readonly word: (code: string) => string = () => '',
  ) {
    this.destroyRef.onDestroy(() => clearTimeout(this.pause));
  }

  /** The user made a whole change, such as a pick. */
  touch(): void {
    this.status.set('touched');
  }

  /** The user typed, and may not be done. */
  type(): void {
    if (this.status() === 'touched') return;
    this.status.set('typing');
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.touch(), typingPauseMs);
  }

  /** Focus moved, perhaps out of the input. */
  leave(event: FocusEvent): void {
    if (this.host.contains(event.relatedTarget as Node | null)) return;
    clearTimeout(this.pause);
    afterPress(this.host, this.destroyRef, () => this.touch());
  }
}

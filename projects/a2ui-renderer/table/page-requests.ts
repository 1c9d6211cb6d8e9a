import {DestroyRef, effect, inject, PendingTasks, signal, untracked} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';

/** How long typing in the filter must rest before the agent is asked. */
const typingPauseMs = 300;

/**
 * Asks the agent for one page at a time, so that an old answer cannot arrive after a newer one.
 * Create it in an injection context.
 */
export class PageRequests {
  private readonly node = inject(A2uiNode);
  private readonly tasks = inject(PendingTasks);
  private readonly waiting = signal<number | undefined>(undefined);
  private cancelPause?: () => void;

  constructor(private readonly send: (page: number) => void) {
    inject(DestroyRef).onDestroy(() => this.cancelPause?.());
    effect(() => {
      const page = this.waiting();
      if (page !== undefined && !this.node.busy()) untracked(() => this.ask(page));
    });
  }

  /** While an answer is under way, only the latest request waits for it. */
  ask(page: number): void {
    this.cancelPause?.();
    this.waiting.set(this.node.busy() ? page : undefined);
    if (!this.node.busy()) this.send(page);
  }

  askAfterPause(page: number): void {
    this.cancelPause?.();
    const done = this.tasks.add();
    const timer = setTimeout(() => this.ask(page), typingPauseMs);
    this.cancelPause = () => {
      clearTimeout(timer);
      done();
    };
  }
}

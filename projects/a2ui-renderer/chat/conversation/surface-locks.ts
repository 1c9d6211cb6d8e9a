import {inject, InjectionToken} from '@angular/core';
import type {A2uiAction, A2uiFeature, A2uiSurfaceRef} from 'a2ui-renderer';
import type {Transcript} from './transcript';
import {hasSucceeded} from './turn';

const LOCKS_AFTER = /* @__PURE__ */ new InjectionToken<(action: A2uiAction) => boolean>(
  'A2UI surface locking',
);

/**
 * Has the chat lock a surface once the agent has answered one of its actions elsewhere, such as with
 * "Claim created". The agent's next update of the surface unlocks it.
 *
 * ```ts
 * provideA2ui(withCatalog(catalog), withSurfaceLocking(action => action.name === 'submit'));
 * ```
 */
export function withSurfaceLocking(locksAfter: (action: A2uiAction) => boolean): A2uiFeature {
  return {providers: [{provide: LOCKS_AFTER, useValue: locksAfter}]};
}

/** Keeps each lock on the turn that answered the action, so that snapshots and merges keep it too. */
export class SurfaceLocks {
  private readonly locksAfter = inject(LOCKS_AFTER, {optional: true});
  /** The id of the surface whose action awaits its answer. */
  private awaiting?: string;

  constructor(private readonly transcript: Transcript) {}

  isLocked({id}: A2uiSurfaceRef): boolean {
    return this.transcript.turns().some(turn => turn.locks === id && hasSucceeded(turn));
  }

  noteAction(action: A2uiAction): void {
    if (this.locksAfter?.(action)) this.awaiting = action.surfaceId;
  }

  /** Notes that what comes next answers no action. */
  stopWaiting(): void {
    this.awaiting = undefined;
  }

  noteAnswer(): void {
    if (this.awaiting === undefined) return;
    this.transcript.change(this.transcript.answering(), {locks: this.awaiting});
    this.stopWaiting();
  }

  /** A surface that the agent changes, such as with an error or search results, is still in use. */
  noteUpdate({id}: A2uiSurfaceRef): void {
    if (id === this.awaiting) this.stopWaiting();
    this.noteAnswer();
    for (const turn of this.transcript.turns())
      if (turn.locks === id) this.transcript.change(turn, {locks: undefined});
  }
}

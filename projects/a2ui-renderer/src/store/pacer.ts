import {NgZone, PendingTasks, inject, signal} from '@angular/core';
import type {A2uiLimits} from 'a2ui-renderer/protocol';

/** What a surface may still draw in a frame that others have filled. */
const ownShare = 50;
/** How far past its share such surfaces may take a frame. */
const overdraft = 1.25;
/** A frame costs more the larger the page is, so its share must grow too for the sum to be linear. */
const shareOfPage = 1 / 8;

/**
 * Spreads a great deal of drawing over several frames, so that the page keeps answering. Work is
 * counted in components. Create it in an injection context.
 */
export class Pacer {
  /** Whether something awaits its turn. */
  isTurnDue = false;

  private readonly tasks = inject(PendingTasks);
  private readonly zone = inject(NgZone);
  private readonly turns = signal(0);
  private readonly spentBySurface = new Map<object, number>();
  private spent = 0;
  private lookedAhead = 0;
  private share?: number;

  constructor(
    private readonly limits: A2uiLimits,
    private readonly shown: {readonly nodes: number},
  ) {}

  /** Whether a surface may draw more now. If not, the reactive caller runs again in a later frame. */
  hasRoom(surface: object): boolean {
    if (!this.spent) return true;
    const share = (this.share ??= Math.max(
      this.limits.nodesPerFrame,
      this.shown.nodes * shareOfPage,
    ));
    if (this.spent <= share) return true;
    if (this.spent <= share * overdraft && (this.spentBySurface.get(surface) ?? 0) < ownShare)
      return true;
    this.turns();
    if (!this.isTurnDue) this.scheduleTurn();
    return false;
  }

  /** Whether to work out the values of one more waiting component, to learn early of a limit. */
  mayLookAhead(): boolean {
    return this.lookedAhead++ < this.limits.nodesPerFrame;
  }

  spend(surface: object, work: number): void {
    if (!this.spentBySurface.size) {
      this.zone.runOutsideAngular(() => queueMicrotask(() => this.refill()));
    }
    this.spent += work;
    this.spentBySurface.set(surface, (this.spentBySurface.get(surface) ?? 0) + work);
  }

  /** Starts a new frame's share. That happens by itself once the current work is done. */
  refill(): void {
    this.spent = this.lookedAhead = 0;
    this.share = undefined;
    this.spentBySurface.clear();
  }

  private scheduleTurn(): void {
    this.isTurnDue = true;
    const done = this.tasks.add();
    // Timers would let several shares pile up for one layout. A server has no frames.
    (globalThis.requestAnimationFrame ?? setTimeout)(() => {
      this.isTurnDue = false;
      this.turns.update(count => count + 1);
      done();
    });
  }
}

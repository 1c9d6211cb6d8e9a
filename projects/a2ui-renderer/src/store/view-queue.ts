import {NgZone, PendingTasks, inject, signal} from '@angular/core';

/** How long views are created for in one frame. */
const frameMilliseconds = 8;
/** On a page that is slow to lay out, creating takes as long as the browser did, up to this. */
const slowFrameMilliseconds = 50;
/** A surface's first views in a frame get longer, so that a small one appears in one piece. */
const firstViews = 200;
const firstViewsMilliseconds = 100;

/** Spreads the creation of many views over frames, by the clock. Create it in an injection context. */
export class ViewQueue {
  /** Whether a view waits for a later frame. */
  isWaiting = false;

  private readonly tasks = inject(PendingTasks);
  private readonly zone = inject(NgZone);
  private readonly frames = signal(0);
  /** How many views each surface has asked for in this frame. */
  private readonly asked = new Map<object, number>();
  private startedAt = 0;
  private pausedAt?: number;
  private milliseconds = frameMilliseconds;

  /** Whether a surface may create a view now. If not, the reactive caller runs again later. */
  hasTime(surface: object): boolean {
    if (!this.asked.size) this.startFrame();
    const views = this.asked.get(surface) ?? 0;
    this.asked.set(surface, views + 1);
    const allowed = views < firstViews ? firstViewsMilliseconds : this.milliseconds;
    return performance.now() - this.startedAt < allowed || this.wait();
  }

  /** Makes the reactive caller run again in the next frame. */
  wait(): false {
    this.frames();
    if (this.isWaiting) return false;
    this.isWaiting = true;
    const done = this.tasks.add();
    // A server has no frames.
    (globalThis.requestAnimationFrame ?? setTimeout)(() => {
      this.isWaiting = false;
      this.wake();
      done();
    });
    return false;
  }

  /** Runs all that waits again. */
  wake(): void {
    this.frames.update(count => count + 1);
  }

  /** Stops the clock. That happens by itself once the current work is done. */
  endFrame(): void {
    this.asked.clear();
    this.pausedAt = this.isWaiting ? performance.now() : undefined;
  }

  private startFrame(): void {
    this.startedAt = performance.now();
    const pause = this.startedAt - (this.pausedAt ?? this.startedAt);
    this.milliseconds = Math.max(frameMilliseconds, Math.min(pause, slowFrameMilliseconds));
    this.zone.runOutsideAngular(() => queueMicrotask(() => this.endFrame()));
  }
}

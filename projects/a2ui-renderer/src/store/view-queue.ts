import {NgZone, PendingTasks, inject, signal} from '@angular/core';

/** How long views are created for in one frame. */
const frameMilliseconds = 8;
/** Each frame has a price, so while views keep waiting the time doubles, up to this. */
const longestFrameMilliseconds = 48;
/** A surface's first views get longer, so that a small one appears in one piece. */
const firstViews = 150;
const firstViewsMilliseconds = 100;

/** Spreads the creation of many views over frames, by the clock. Create it in an injection context. */
export class ViewQueue {
  /** Whether a view waits for a later frame. */
  isWaiting = false;

  private readonly tasks = inject(PendingTasks);
  private readonly zone = inject(NgZone);
  private readonly frames = signal(0);
  /** How many views each surface has created since the last frame in which none waited. */
  private readonly created = new Map<object, number>();
  private startedAt?: number;
  private milliseconds = frameMilliseconds;

  /** Whether a surface may create a view now. If not, the reactive caller runs again later. */
  hasTime(surface: object, cannotWait: () => boolean): boolean {
    const startedAt = (this.startedAt ??= this.startFrame());
    const views = this.created.get(surface) ?? 0;
    const allowed = views < firstViews ? firstViewsMilliseconds : this.milliseconds;
    if (performance.now() - startedAt >= allowed && !cannotWait()) return this.wait();
    this.created.set(surface, views + 1);
    return true;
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
    if (this.startedAt === undefined) return;
    this.startedAt = undefined;
    const doubled = Math.min(this.milliseconds * 2, longestFrameMilliseconds);
    this.milliseconds = this.isWaiting ? doubled : frameMilliseconds;
    if (!this.isWaiting) this.created.clear();
  }

  private startFrame(): number {
    this.zone.runOutsideAngular(() => queueMicrotask(() => this.endFrame()));
    return performance.now();
  }
}

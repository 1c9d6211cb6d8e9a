import type {EnvironmentInjector, Injector, Signal} from '@angular/core';
import {Repeats, limitRefusal, problem, type Refusal} from '../engine';
import type {LiveSurface} from '../store/live-surface';
import {Suspensions} from './suspensions';

/** A surface of up to this many components still shows when others have filled the page. */
const smallSurface = 50;
/** Printing creates every row of a long list, up to this many times the limit. */
const printingFactor = 10;

/** One showing of a surface: what all of its views share. */
export class Stage {
  /** The injector at the root's outlet. Components use it directly, which keeps look-ups short. */
  injector?: Injector;
  isPrinting = false;
  readonly repeats: Repeats;
  readonly suspensions = new Suspensions();

  private ownNodes = 0;

  constructor(
    readonly surface: LiveSurface,
    readonly readOnly: Signal<boolean>,
    readonly environmentInjector: EnvironmentInjector,
  ) {
    this.repeats = new Repeats(surface.model.data, surface.environment.shown);
  }

  /** What counts against the limit `nodes`: its own components or, if more, its share of all. */
  get nodeCount(): number {
    const {shown, config} = this.surface.environment;
    const share = this.ownNodes < smallSurface ? 0 : shown.nodes / config.limits.surfacesAtLimit;
    return Math.max(this.ownNodes, share);
  }

  /** Counts more components, or fewer. Gives false, and counts nothing, if there is no room. */
  addNodes(count: number): boolean {
    const {shown, config} = this.surface.environment;
    const most = config.limits.nodes * (this.isPrinting ? printingFactor : 1);
    if (count > 0 && this.nodeCount + count > most) return false;
    this.ownNodes += count;
    shown.nodes += count;
    return true;
  }

  /** Whether more may be drawn in this frame. If not, the reactive caller runs again later. */
  hasTime(): boolean {
    return this.isPrinting || this.surface.environment.pacer.hasRoom(this.surface);
  }

  spendTime(work: number): void {
    this.surface.environment.pacer.spend(this.surface, work);
  }

  reportFull(): Refusal {
    const {surface} = this;
    const cause = limitRefusal(
      'Too many components are shown',
      surface.model.config.limits,
      'nodes',
    );
    surface.report(problem({surfaceId: surface.id}, cause));
    return cause;
  }
}

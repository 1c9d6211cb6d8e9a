import {
  afterEveryRender,
  type EnvironmentInjector,
  type Injector,
  type Signal,
} from '@angular/core';
import {Repeats, limitRefusal, problem, type Refusal} from '../engine';
import {HeldFields} from '../forms/held-fields';
import type {LiveSurface} from '../store/live-surface';
import {Suspensions} from './suspensions';

/** A surface of up to this many components still shows when others have filled the page. */
const smallSurface = 50;
/** Printing creates every row of a long list, up to this many times the limits. */
const printingFactor = 10;

/** One showing of a surface: what all of its views share. */
export class Stage {
  /** The injector at the root's outlet. Components use it directly, which keeps look-ups short. */
  injector?: Injector;
  readonly repeats: Repeats;
  readonly held: HeldFields;
  readonly suspensions = new Suspensions(this);

  private ownNodes = 0;
  private isPrinting = false;

  constructor(
    readonly surface: LiveSurface,
    readonly readOnly: Signal<boolean>,
    readonly environmentInjector: EnvironmentInjector,
  ) {
    this.repeats = new Repeats(surface.model.data, surface.environment.shown);
    this.held = new HeldFields(surface.environment.loader);
  }

  /** What counts against the limit `nodes`: its own components or, if more, its share of all. */
  private get nodeCount(): number {
    const {shown, config} = this.surface.environment;
    const share = this.ownNodes < smallSurface ? 0 : shown.nodes / config.limits.surfacesAtLimit;
    return Math.max(this.ownNodes, share);
  }

  /** Whether there is room to spare for rows that are not on the screen. */
  isFarFromLimits(): boolean {
    const {nodes, repeatedSize} = this.surface.model.config.limits;
    return this.nodeCount < nodes / 4 && this.repeats.size < repeatedSize / 4;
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

  setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.repeats.allowance = isPrinting ? printingFactor : 1;
    this.suspensions.lift();
  }

  /** Calls back after the next render, and after each further one until nothing awaits its turn. */
  whileDrawing(callback: (isDone: boolean) => void): void {
    const read = (): void => {
      const isDone = !this.surface.environment.pacer.isTurnDue;
      if (isDone) hook.destroy();
      callback(isDone);
    };
    const hook = afterEveryRender({read}, {injector: this.environmentInjector});
  }

  /** Whether more may be drawn in this frame. If not, the reactive caller runs again later. */
  hasTime(): boolean {
    return this.isPrinting || this.surface.environment.pacer.hasRoom(this.surface);
  }

  spendTime(work: number): void {
    this.surface.environment.pacer.spend(this.surface, work);
  }

  /** Why `addNodes` gave false. */
  fullness(): Refusal {
    return limitRefusal('Too many components are shown', this.surface.model.config.limits, 'nodes');
  }

  reportFull(): void {
    this.surface.report(problem({surfaceId: this.surface.id}, this.fullness()));
  }
}

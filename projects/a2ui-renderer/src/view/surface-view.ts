import {
  afterEveryRender,
  type EnvironmentInjector,
  type Injector,
  type Signal,
} from '@angular/core';
import {LimitExceeded, checkTree, overLimit, problem, stopsSurface} from '../engine';
import {HeldFields} from '../forms/held-fields';
import type {Shown} from '../store/environment';
import type {LiveSurface} from '../store/live-surface';

/** All of a service's surfaces together may show this many times what one may. */
const surfacesAtLimit = 4;
/** A surface below this fraction of a limit still shows when others have filled the page. */
const smallSurface = 1 / 500;
/** Printing creates every row of a long list, up to this many times the limits. */
const printingFactor = 10;
/** One component, such as a table, can have thousands of elements. A higher `nodes` raises this. */
const mostElements = 150_000;
const elementsPerNode = 5;
const elementCountMilliseconds = 100;

/** One showing of a surface: what its views have in common, and the count of what they show. */
export class SurfaceView {
  /** The injector at the root's outlet. Components use it directly, which keeps look-ups short. */
  injector?: Injector;
  readonly held: HeldFields;
  /** The long lists that show all their rows, for printing. */
  readonly printing = new Set<object>();

  private readonly shown: Shown = {nodes: 0, size: 0, elements: 0};
  private readonly most: Shown;
  private lookAheadAt = 0;
  private elementsCountedAt = performance.now();

  constructor(
    readonly surface: LiveSurface,
    readonly readOnly: Signal<boolean>,
    readonly environmentInjector: EnvironmentInjector,
    private readonly element: Element,
    private readonly isHydrating: () => boolean,
  ) {
    const {nodes, shownSize} = surface.model.config.limits;
    this.most = {nodes, size: shownSize, elements: Math.max(mostElements, nodes * elementsPerNode)};
    this.held = new HeldFields(surface.environment.loader);
  }

  /** Counts more that is shown, or less. Stops the surface if that exceeds a limit. */
  count(nodes: number, size: number): void {
    this.add('nodes', nodes);
    this.add('size', size);
    if ((nodes <= 0 && size <= 0) || this.printing.size || !this.surface.isLive) return;
    if (size > 0) this.countElements();
    const excess = this.excess();
    if (excess) this.surface.report(problem({surfaceId: this.surface.id}, excess));
  }

  /** Whether a view may be created now. If not, the reactive caller runs again in a later frame. */
  mayCreate(): boolean {
    const {surface} = this;
    const {queue} = surface.environment;
    if (surface.model.isStopped) return false;
    if (!this.printing.size) return queue.hasTime(surface, this.isHydrating) || this.lookAhead();
    if (this.isBelow(printingFactor)) return true;
    surface.report(
      problem({surfaceId: surface.id}, 'It is too long to print whole.', 'RENDER_ERROR'),
    );
    return queue.wait();
  }

  /** Whether it shows less than this multiple of each limit. */
  isBelow(factor: number): boolean {
    const {shown, most} = this;
    return (
      shown.nodes < most.nodes * factor &&
      shown.size < most.size * factor &&
      shown.elements < most.elements * factor
    );
  }

  /** Calls back after the next render, and after each further one until no view waits. */
  whileDrawing(callback: () => void): void {
    const read = (): void => {
      if (!this.surface.environment.queue.isWaiting) hook.destroy();
      callback();
    };
    const hook = afterEveryRender({read}, {injector: this.environmentInjector});
  }

  close(): void {
    this.add('elements', -this.shown.elements);
  }

  private add(kind: keyof Shown, amount: number): void {
    this.shown[kind] += amount;
    this.surface.environment.shown[kind] += amount;
  }

  private countElements(): void {
    if (performance.now() - this.elementsCountedAt < elementCountMilliseconds) return;
    this.add('elements', this.element.getElementsByTagName('*').length - this.shown.elements);
    this.elementsCountedAt = performance.now();
  }

  private excess(): LimitExceeded | undefined {
    const {limits} = this.surface.model.config;
    if (this.exceeds('nodes')) return overLimit('Too many components are shown', limits, 'nodes');
    if (this.exceeds('size'))
      return overLimit('Too much text and data is shown', limits, 'shownSize');
    if (this.exceeds('elements'))
      return overLimit('Its components have too many elements', limits, 'nodes');
    return undefined;
  }

  private exceeds(kind: keyof Shown): boolean {
    const own = this.shown[kind];
    const most = this.most[kind];
    const all = this.surface.environment.shown[kind];
    return own > most || (all > most * surfacesAtLimit && own > most * smallSurface);
  }

  /** While views wait, stops a tree that is bound to exceed a limit, to spare seconds of creating it. */
  private lookAhead(): false {
    if (this.shown.nodes < this.lookAheadAt) return false;
    this.lookAheadAt = Math.max(1, this.shown.nodes * 4);
    const error = checkTree(this.surface.model).find(stopsSurface);
    if (error) this.surface.report(error);
    return false;
  }
}

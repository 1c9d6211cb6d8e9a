import {
  ApplicationRef,
  Directive,
  Injector,
  NgZone,
  TemplateRef,
  ViewContainerRef,
  afterNextRender,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
  type DoCheck,
  type OnDestroy,
} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {arrangeViews, elementOf, type View} from '../view/arrange-views';
import type {ChildRef} from '../view/child-ref';
import {ChildSlots} from '../view/child-slots';
import type {SurfaceView} from '../view/surface-view';
import {ListWindow} from './list-window';
import {TemplatedRows, type A2uiRowContext} from './templated-rows';
import {ViewportWatcher, whenIdle} from './viewport-watcher';

/** Lists up to this long fill in when the browser is idle, so that find-in-page works. */
const mostFilledRows = 300;
const rowsPerIdleStep = 16;
/** A list that grew this recently is still streaming in, and does not fill in yet. */
const streamingMilliseconds = 150;

/**
 * Draws children like `A2uiOutlet`, but creates those of a long list only as they near the screen.
 * Put it directly inside a flex container, and define the property with
 * `prop.children({virtual: true})`. As a structural directive, it draws one element for each row.
 *
 * ```html
 * <li *a2uiVirtualList="children(); let child"><ng-container [a2uiOutlet]="child" /></li>
 * ```
 */
@Directive({selector: '[a2uiVirtualList]'})
export class A2uiVirtualList implements DoCheck, OnDestroy {
  /** The rows. */
  readonly a2uiVirtualList = input.required<readonly A2uiChild[]>();
  /** Whether the container is a flex row. */
  readonly a2uiVirtualListHorizontal = input(false);

  private readonly container = inject(ViewContainerRef);
  private readonly injector = inject(Injector);
  private readonly template = inject<TemplateRef<A2uiRowContext>>(TemplateRef, {optional: true});
  private readonly templatedRows = this.template && new TemplatedRows(this.template);
  private readonly slots = new ChildSlots(this.injector, this.a2uiVirtualList);
  private readonly isPrinting = signal(false);
  private readonly count = computed(() => this.a2uiVirtualList().length);
  private shown: View[] = [];
  private window?: ListWindow;
  private watcher?: ViewportWatcher;
  private cancelFill?: () => void;
  private endPrinting?: () => void;
  private grewAt = -Infinity;

  /** How many rows from the start exist wherever the screen is. A list that grows keeps them. */
  private readonly filled = linkedSignal<number, number>({
    source: this.count,
    computation: (count, previous) => {
      if (previous?.source && count > previous.source) this.grewAt = Date.now();
      const isShort =
        !count ||
        count <= untracked(() => this.surfaceView()).surface.model.config.limits.eagerRows;
      return isShort ? count : Math.min(count, previous?.value ?? 0);
    },
  });

  constructor() {
    effect(() => this.draw());
  }

  /** Types the variables of a row's template. */
  static ngTemplateContextGuard(
    list: A2uiVirtualList,
    context: unknown,
  ): context is A2uiRowContext {
    return !!list && !!context;
  }

  ngDoCheck(): void {
    this.slots.check();
  }

  ngOnDestroy(): void {
    this.slots.release();
    this.unwatch();
  }

  private draw(): void {
    const rows = this.a2uiVirtualList() as ChildRef[];
    const filled = this.filled();
    const isWhole = filled >= rows.length;
    const window = isWhole || this.isPrinting() ? undefined : (this.window ??= new ListWindow());
    const indexes =
      window?.choose(rows, filled, this.surfaceView().held.reveal()) ??
      rows.map((_, index) => index);
    const children = indexes.map(index => rows[index]);
    const views = this.templatedRows
      ? untracked(() => this.templatedRows!.viewsFor(children, indexes))
      : this.slots.slotsFor(children);

    const next = untracked(() => window?.withSpacers(indexes, views)) ?? views;
    this.shown = arrangeViews(this.container, this.shown, next);
    untracked(() => {
      if (isWhole) this.unwatch();
      else if (window && this.shown.length === next.length)
        afterNextRender(() => this.watch(), {injector: this.injector});
    });
  }

  private watch(): void {
    const {window} = this;
    const element = window && this.shown[0] && elementOf(this.shown[0]).parentElement;
    if (!element || this.isPrinting()) return;
    const measure = (isScroll: boolean): void => {
      if (!this.isPrinting()) window.measure(element, this.a2uiVirtualListHorizontal(), isScroll);
    };
    this.watcher ??= new ViewportWatcher(element, {
      moved: measure,
      focused: target => window.keep(target),
      printing: isPrinting => this.print(isPrinting),
    });
    this.watcher.watchSpacers(window.spacerElements());
    // Other changes reach the watcher, at a time when measuring forces no layout.
    if (window.hasMoved) measure(false);
    if (this.count() <= mostFilledRows) this.cancelFill ??= whenIdle(() => this.fill());
  }

  private unwatch(): void {
    this.watcher?.close();
    this.endPrinting?.();
    this.cancelFill?.();
    this.window = this.watcher = this.cancelFill = undefined;
  }

  private fill(): void {
    this.cancelFill = undefined;
    if (!this.count() || this.count() > mostFilledRows) return;
    if (Date.now() - this.grewAt < streamingMilliseconds) {
      this.cancelFill = whenIdle(() => this.fill());
    } else if (this.surfaceView().isBelow(1 / 4)) {
      this.filled.update(filled => Math.min(this.count(), filled + rowsPerIdleStep));
    }
  }

  private print(isPrinting: boolean): void {
    const {printing, surface} = this.surfaceView();
    printing.add(this);
    this.endPrinting = () => printing.delete(this);
    surface.environment.queue.wake();
    this.isPrinting.set(isPrinting);
    // The browser lays out the pages as soon as this event returns.
    this.injector.get(NgZone).run(() => this.injector.get(ApplicationRef).tick());
    // Only now have the extra rows gone.
    if (!isPrinting) this.endPrinting();
  }

  private surfaceView(): SurfaceView {
    return (this.a2uiVirtualList()[0] as ChildRef).parent.surfaceView;
  }
}

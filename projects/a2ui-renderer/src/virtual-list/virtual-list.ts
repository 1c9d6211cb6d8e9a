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
import type {ChildRef} from '../view/child-ref';
import {ChildSlot} from '../view/child-slot';
import type {SurfaceView} from '../view/surface-view';
import {ViewList, elementOf, type ChildView} from '../view/view-list';
import {ListWindow} from './list-window';
import {TemplatedRow, type A2uiRowContext} from './templated-row';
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

  private readonly injector = inject(Injector);
  private readonly template = inject<TemplateRef<A2uiRowContext>>(TemplateRef, {optional: true});
  private readonly views = new ViewList(inject(ViewContainerRef), this.a2uiVirtualList);
  private readonly isPrinting = signal(false);
  private readonly count = computed(() => this.a2uiVirtualList().length);
  private readonly isEager = computed(
    () => !this.count() || this.count() <= this.surfaceView().surface.model.config.limits.eagerRows,
  );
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
      return untracked(this.isEager) ? count : Math.min(count, previous?.value ?? 0);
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
    this.views.check();
  }

  ngOnDestroy(): void {
    this.views.release();
    this.unwatch();
  }

  private draw(): void {
    const rows = this.a2uiVirtualList() as ChildRef[];
    const filled = this.filled();
    const isWhole = filled >= rows.length;
    const window = isWhole || this.isPrinting() ? undefined : (this.window ??= new ListWindow());
    const indexes = window?.choose(rows, filled, this.surfaceView().held.reveal());
    const children = indexes?.map(index => rows[index]) ?? rows;
    const next = untracked(() => {
      const views = this.views.viewsFor(children, (child, at) => this.viewOf(child, at), indexes);
      return window?.withSpacers(indexes!, views) ?? views;
    });
    this.views.show(next);
    untracked(() => {
      if (isWhole) this.unwatch();
      else if (window && this.views.placed.length === next.length)
        afterNextRender(() => this.watch(), {injector: this.injector});
    });
  }

  private viewOf(child: ChildRef, index: number): ChildView {
    return this.template
      ? new TemplatedRow(child, index, this.template, this.isEager)
      : new ChildSlot(child, this.injector);
  }

  private watch(): void {
    const {window} = this;
    const [first] = this.views.placed;
    const element = window && first && elementOf(first).parentElement;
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
    if (window.hasMoved) this.watcher.recheck();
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

import {
  ApplicationRef,
  Directive,
  Injector,
  NgZone,
  ViewContainerRef,
  afterNextRender,
  booleanAttribute,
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
import {ListItemView, SpacerView} from './list-parts';
import {RowSizes, type RowRange} from './row-sizes';
import {ViewportWatcher, whenIdle} from './viewport-watcher';

/** The rows to create before anything has been measured. */
const firstRows = 8;
/** Lists up to this long fill in when the browser is idle, so that find-in-page works. */
const mostFilledRows = 300;
const rowsPerIdleStep = 16;
/** How far past the screen rows exist once the user scrolls, in pixels. */
const overscan = 400;

/**
 * Draws children like `A2uiOutlet`, but creates those of a long list only as they near the screen.
 * Put it directly inside a flex container, and define the property with `prop.children({virtual: true})`.
 */
@Directive({selector: '[a2uiVirtualList]'})
export class A2uiVirtualList implements DoCheck, OnDestroy {
  /** The rows. */
  readonly a2uiVirtualList = input.required<readonly A2uiChild[]>();
  /** Wraps each row in a `listitem` that states its position and the list's size. */
  readonly listItems = input(false, {transform: booleanAttribute});
  /** Whether the container is a flex row. */
  readonly horizontal = input(false, {transform: booleanAttribute});

  private readonly container = inject(ViewContainerRef);
  private readonly injector = inject(Injector);
  private readonly slots = new ChildSlots(this.injector);
  private readonly sizes = new RowSizes();
  private readonly spacers: SpacerView[] = [];
  private items = new Map<string, ListItemView>();
  private shown: View[] = [];
  private shownRows: [index: number, view: View][] = [];
  private watcher?: ViewportWatcher;
  private cancelFill?: () => void;
  private margin = 0;
  private gap = 0;

  private readonly rows = (): readonly ChildRef[] => this.a2uiVirtualList() as ChildRef[];
  private readonly count = computed(() => this.rows().length);
  private readonly range = signal<RowRange>(
    {start: 0, end: firstRows},
    {equal: (a, b) => a.start === b.start && a.end === b.end},
  );
  private readonly focusedKey = signal<string | undefined>(undefined);
  private readonly focusedIndex = computed(() => {
    const key = this.focusedKey();
    return key === undefined ? -1 : this.rows().findIndex(row => row.key === key);
  });
  private readonly isPrinting = signal(false);
  private readonly measurements = signal(0);

  /** How many rows from the start exist wherever the screen is. A list that grows keeps them. */
  private readonly filled = linkedSignal<number, number>({
    source: this.count,
    computation: (count, previous) => {
      const eagerRows =
        untracked(this.rows)[0]?.parent.stage.surface.model.config.limits.eagerRows ?? 0;
      if (count <= eagerRows) return count;
      const isAnotherList = count > mostFilledRows && count - (previous?.source ?? 0) > eagerRows;
      return isAnotherList ? 0 : Math.min(count, previous?.value ?? 0);
    },
  });
  private readonly isWhole = computed(() => this.filled() >= this.count());

  constructor() {
    effect(() => this.draw());
  }

  ngDoCheck(): void {
    this.slots.check();
  }

  ngOnDestroy(): void {
    this.slots.release();
    this.unwatch();
  }

  private draw(): void {
    const rows = this.rows();
    const indexes =
      this.isWhole() || this.isPrinting() ? rows.map((_, index) => index) : this.indexesToShow();
    const children = indexes.map(index => rows[index]);
    const wraps = this.listItems();
    const views = this.slots.viewsFor(wraps ? [] : children);
    const isWhole = this.isWhole();
    this.measurements();

    untracked(() => {
      const rowViews = wraps ? this.itemsFor(children, indexes) : views;
      this.shownRows = indexes.map((index, position) => [index, rowViews[position]]);
      const next = isWhole ? rowViews : this.withSpacers(rows);
      arrangeViews(this.container, this.shown, next);
      this.shown = next;
      if (isWhole) this.unwatch();
      else afterNextRender(() => this.watch(), {injector: this.injector});
    });
  }

  /** The first and last rows, and those beside the focused one, always exist: Tab can reach them. */
  private indexesToShow(): number[] {
    const count = this.count();
    const {start, end} = this.range();
    const focused = this.focusedIndex();
    const indexes = new Set([0, count - 1]);
    const add = (from: number, to: number): void => {
      for (let index = Math.max(0, from); index < Math.min(to, count); index++) indexes.add(index);
    };
    add(0, this.filled());
    add(start, end);
    if (focused >= 0) add(focused - 1, focused + 2);
    return [...indexes].sort((a, b) => a - b);
  }

  private itemsFor(children: readonly ChildRef[], indexes: readonly number[]): View[] {
    const earlier = this.items;
    this.items = new Map();
    return children.map((child, position) => {
      const item = earlier.get(child.key) ?? new ListItemView(child, this.count);
      item.child.set(child);
      item.index.set(indexes[position]);
      this.items.set(child.key, item);
      return item;
    });
  }

  private withSpacers(rows: readonly ChildRef[]): View[] {
    this.sizes.setRows(rows);
    const views: View[] = [];
    let next = 0;
    let used = 0;
    for (const [index, view] of this.shownRows) {
      if (index > next) {
        const spacer = (this.spacers[used++] ??= new SpacerView());
        spacer.length.set(Math.max(0, this.sizes.total(next, index) - this.gap));
        views.push(spacer);
      }
      views.push(view);
      next = index + 1;
    }
    return views;
  }

  private watch(): void {
    if (this.isWhole()) return;
    const element = elementOf(this.shown[0]).parentElement;
    if (!element) return;
    if (!this.watcher) {
      this.watcher = new ViewportWatcher(element, {
        moved: isScroll => this.measure(element, isScroll),
        focused: target => this.keep(target),
        printing: isPrinting => this.print(isPrinting),
      });
      this.keep(element.ownerDocument.activeElement);
    }
    this.watcher.watchSpacers(this.spacers.filter(spacer => spacer.ref).map(elementOf));
    this.measure(element, false);
    this.cancelFill ??= this.count() <= mostFilledRows ? whenIdle(() => this.fill()) : undefined;
  }

  private unwatch(): void {
    this.watcher?.close();
    this.cancelFill?.();
    this.watcher = this.cancelFill = undefined;
  }

  /** Measures the rows that exist, and picks those that should. */
  private measure(element: HTMLElement, isScroll: boolean): void {
    if (this.isPrinting() || !element.getClientRects().length) return;
    if (isScroll) this.margin = overscan;
    const window = element.ownerDocument.defaultView!;
    const style = window.getComputedStyle(element);
    const horizontal = this.horizontal();
    const backwards = horizontal && style.direction === 'rtl';
    const gap = parseFloat(horizontal ? style.columnGap : style.rowGap) || 0;
    const screen = horizontal ? window.innerWidth : window.innerHeight;

    const sizes: number[] = [];
    let origin: number | undefined;
    for (const [index, view] of this.shownRows) {
      const box = elementOf(view).getBoundingClientRect();
      const exists = box.width > 0 || box.height > 0;
      const size = exists ? (horizontal ? box.width : box.height) + gap : 0;
      this.sizes.set(index, size);
      sizes.push(size);
      const start = backwards ? screen - box.right : horizontal ? box.left : box.top;
      if (exists) origin ??= start - this.sizes.total(0, index);
    }
    origin ??= horizontal ? 0 : element.getBoundingClientRect().top;

    // While no unseen row lies before the screen, a new estimate moves nothing that the user sees.
    const before = this.sizes.total(0, this.count());
    if (this.range().start <= 1 && origin + sizes[0] * 2 > 0) this.sizes.estimateFrom(sizes);
    if (gap !== this.gap || Math.abs(this.sizes.total(0, this.count()) - before) > 1) {
      this.measurements.update(count => count + 1);
    }
    this.gap = gap;
    this.range.set(this.sizes.between(-origin - this.margin, screen - origin + this.margin));
  }

  /** The last row to have had focus stays, also while a dialog that it opened has the focus. */
  private keep(target: Node | null): void {
    const [index] = this.shownRows.find(([, view]) => elementOf(view).contains(target)) ?? [];
    if (index !== undefined) this.focusedKey.set(this.rows()[index]?.key);
  }

  private fill(): void {
    this.cancelFill = undefined;
    const {stage} = this.rows()[0].parent;
    if (
      this.count() > mostFilledRows ||
      stage.nodeCount > stage.surface.model.config.limits.nodes / 4
    )
      return;
    this.filled.update(filled => Math.min(this.count(), filled + rowsPerIdleStep));
  }

  private print(isPrinting: boolean): void {
    this.rows()[0].parent.stage.isPrinting = isPrinting;
    this.isPrinting.set(isPrinting);
    // The browser lays out the pages as soon as this event returns.
    this.injector.get(NgZone).run(() => this.injector.get(ApplicationRef).tick());
  }
}

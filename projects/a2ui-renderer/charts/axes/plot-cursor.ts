import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
} from '@angular/core';
import type {NumberFormat} from 'a2ui-renderer/private';
import {nameOf, type ChartItem} from '../data/chart-items';
import {A2UI_CHART_LABELS} from '../labels';
import {A2uiChartSwatch} from '../swatch';
import type {PlotLayout} from './plot-layout';
import {markAt, type Mark} from './plot-marks';

/** How many marks around the keyboard's have an element, for focus and for screen readers. */
const targetCount = 120;
const tooltipRows = 10;

/** Lies over a plot, and lets the pointer and the keyboard read and pick its marks. */
@Component({
  selector: 'a2ui-plot-cursor',
  imports: [A2uiChartSwatch],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'group',
    'data-not-in-image': '',
    '[attr.aria-label]': 'labels.points',
    '[class.can-pick]': 'canPick(active())',
    '[style.left.px]': 'layout().left',
    '[style.top.px]': 'layout().top',
    '[style.width.px]': 'layout().width',
    '[style.height.px]': 'layout().height',
    '(pointermove)': 'point($event)',
    '(pointerleave)': 'leave($event)',
    '(focusout)': 'blur($event)',
    '(click)': 'click($event)',
    '(keydown)': 'press($event)',
  },
  templateUrl: './plot-cursor.html',
  styleUrl: './plot-cursor.scss',
})
export class A2uiPlotCursor {
  readonly layout = input.required<PlotLayout>();
  readonly marks = input.required<readonly Mark[]>();
  readonly numbers = input.required<NumberFormat>();
  readonly hasAction = input.required<boolean>();
  readonly pick = output<ChartItem>();

  protected readonly labels = inject(A2UI_CHART_LABELS);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly activeKey = signal<string | undefined>(undefined);
  protected readonly active = computed(
    (): Mark | undefined => this.marks()[this.indexOf(this.activeKey())],
  );

  private readonly tabStopKey = signal<string | undefined>(undefined);
  private readonly tabStopIndex = computed(() => Math.max(0, this.indexOf(this.tabStopKey())));
  protected readonly tabStop = computed(() => this.marks()[this.tabStopIndex()]);
  protected readonly targets = computed(() => {
    const last = this.marks().length - targetCount;
    const start = Math.max(0, Math.min(last, this.tabStopIndex() - targetCount / 2));
    return this.marks().slice(start, start + targetCount);
  });

  /** The active mark's label, with every series' figure there. */
  protected readonly tooltip = computed(() => {
    const active = this.active();
    if (!active) return undefined;
    const {labels, width, isSideways} = this.layout();
    const step = labels.scale.step();
    const peers = this.marks().filter(({labelIndex}) => labelIndex === active.labelIndex);
    const firstRow = Math.max(0, peers.indexOf(active) - tooltipRows + 1);
    const middle = (active.labelIndex + 0.5) * step;
    const band = active.width || active.height ? Math.max(1, step) : 1;
    return {
      label: active.item.label,
      rows: peers.slice(firstRow, firstRow + tooltipRows),
      band: {start: middle - band / 2, size: band},
      x: isSideways ? width : middle,
      y: isSideways ? middle + step / 2 : 0,
      flips: isSideways || middle > width / 2,
    };
  });

  protected canPick(mark: Mark | undefined): boolean {
    return !!mark && (mark.item.children.length > 0 || this.hasAction());
  }

  protected describe({item, value}: Mark): string {
    return `${nameOf(item)}: ${this.numbers().full(value)}`;
  }

  protected point({clientX, clientY}: MouseEvent): void {
    const {left, top} = this.host.getBoundingClientRect();
    const mark = markAt(this.marks(), this.layout(), clientX - left, clientY - top);
    this.activeKey.set(mark?.item.key);
  }

  /** A finger leaves as soon as it lifts, and the figure should stay to be read. */
  protected leave({pointerType}: PointerEvent): void {
    if (pointerType !== 'touch') this.activeKey.set(undefined);
  }

  protected activate({item}: Mark): void {
    this.activeKey.set(item.key);
    this.tabStopKey.set(item.key);
  }

  protected blur({relatedTarget}: FocusEvent): void {
    if (!this.host.contains(relatedTarget as Node | null)) this.activeKey.set(undefined);
  }

  protected click(event: MouseEvent): void {
    // Assistive technology clicks a mark's element, and gives no position.
    if (event.detail) this.point(event);
    const active = this.active();
    if (active) this.pick.emit(active.item);
  }

  protected press(event: KeyboardEvent): void {
    const at = this.tabStopIndex();
    const last = this.marks().length - 1;
    const page = Math.ceil(last / 10);
    const moves: Partial<Record<string, number>> = {
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      PageDown: at + page,
      PageUp: at - page,
      Home: 0,
      End: last,
    };
    const to = moves[event.key];

    if (to !== undefined) this.focus(this.marks()[Math.max(0, Math.min(last, to))]);
    else if (event.key === 'Enter' || event.key === ' ') this.pick.emit(this.tabStop().item);
    else if (event.key === 'Escape' && this.active()) this.activeKey.set(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private indexOf(key: string | undefined): number {
    return key === undefined ? -1 : this.marks().findIndex(({item}) => item.key === key);
  }

  private focus(mark: Mark): void {
    this.activate(mark);
    afterNextRender(() => this.host.querySelector<HTMLElement>('[tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }
}

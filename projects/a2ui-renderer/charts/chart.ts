import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  inject,
  Injector,
  input,
  LOCALE_ID,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {A2uiNode} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {
  A2uiGlyph,
  createNumberFormat,
  isCurrencyCode,
  lineGlyphs,
  reportSkipped,
} from 'a2ui-renderer/private';
import {A2uiAxisChart} from './axes/axis-chart';
import type {AxisChartType} from './axes/plot-layout';
import {A2uiChartTable} from './chart-table';
import {computedFromLast} from './computed-from-last';
import {updateGrid, type ChartGrid} from './data/chart-grid';
import {nameOf, readChartData, type ChartData, type ChartItem} from './data/chart-items';
import {gatherSmallSlices, levelAt, restKey} from './data/levels';
import {csvOf} from './export/csv';
import {download} from './export/download';
import {pngOf} from './export/png';
import {A2UI_CHART_LABELS} from './labels';
import {A2uiPieChart} from './pie/pie-chart';

/** Draws an agent's figures, with drill-down, a table view and downloads. */
@Component({
  selector: 'a2ui-chart',
  imports: [A2uiAxisChart, A2uiChartTable, A2uiGlyph, A2uiPieChart, MatIconButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './chart.html',
  styleUrl: './chart.scss',
})
export class A2uiChart {
  readonly type = input.required<'doughnut' | 'pie' | AxisChartType>();
  readonly title = input<string>();
  readonly chartData = input.required<readonly Json[]>();
  readonly stacked = input.required<boolean>();
  readonly format = input<'number' | 'currency' | 'percent'>();
  readonly currency = input<string>();
  readonly fileName = input<string>();
  readonly action = output<JsonObject>();

  protected readonly glyphs = lineGlyphs;
  protected readonly labels = inject(A2UI_CHART_LABELS);
  private readonly node = inject(A2uiNode);
  private readonly locale = inject(LOCALE_ID);
  private readonly document = inject(DOCUMENT);
  private readonly injector = inject(Injector);
  private readonly figure = viewChild.required<ElementRef<HTMLElement>>('figure');

  private readonly path = this.node.state<readonly string[]>('path', []);
  protected readonly showsTable = this.node.state<boolean>('showsTable', false);

  private readonly data = computedFromLast<ChartData>(last =>
    readChartData(this.chartData(), last),
  );
  protected readonly level = computed(() =>
    levelAt(this.data().items, this.path(), items => this.slicesOf(items)),
  );
  protected readonly grid = computedFromLast<ChartGrid>(last =>
    updateGrid(this.level().items, last),
  );
  protected readonly slices = computed(() => this.slicesOf(this.level().items));
  protected readonly isEmpty = computed(() => this.level().items.every(i => i.value === null));

  protected readonly axisType = computed(() => {
    const type = this.type();
    return type === 'doughnut' || type === 'pie' ? undefined : type;
  });
  protected readonly numbers = computed(() =>
    createNumberFormat(
      this.locale,
      this.format() ?? (this.currency() ? 'currency' : 'number'),
      this.level().items.map(({value}) => value),
      this.currency(),
    ),
  );
  protected readonly name = computed(() => this.title() || this.labels.chart);
  protected readonly hasAction = computed(
    () => this.node.declares('action') && !this.node.readOnly(),
  );
  protected readonly nameOf = nameOf;

  constructor() {
    reportSkipped('chartData', this.data);
    effect(() => {
      if (!isCurrencyCode(this.currency() ?? 'USD')) {
        this.node.warn('Expected an ISO 4217 code, such as USD.', 'currency');
      }
    });
  }

  /** Opens an item that has a level below it, and fires the action for any other. */
  protected pick(item: ChartItem): void {
    const {trail} = this.level();
    if (item.children.length) {
      this.open([...trail, item]);
    } else if (this.hasAction()) {
      const {label, value, series, id} = item;
      const path = trail.filter(({key}) => key !== restKey).map(opened => opened.label);
      this.action.emit({label, value, path, ...(series && {series}), ...(id && {id})});
    }
  }

  protected open(trail: readonly ChartItem[]): void {
    this.path.set(trail.map(({key}) => key));
    // The control that was used is gone, and the focus must not go with it.
    afterNextRender(
      () => {
        const figure = this.figure().nativeElement;
        (figure.querySelector<HTMLElement>('[aria-current]') ?? figure).focus({
          preventScroll: true,
        });
      },
      {injector: this.injector},
    );
  }

  protected downloadCsv(): void {
    this.save(csvOf(this.grid(), this.labels.labelColumn, this.labels.valueColumn), 'csv');
  }

  protected async downloadPng(): Promise<void> {
    this.save(await pngOf(this.figure().nativeElement), 'png');
  }

  private save(file: Blob, extension: string): void {
    const title = [this.fileName() || this.name(), ...this.level().trail.map(nameOf)].join(' ');
    download(this.document, file, title, extension);
  }

  private slicesOf(items: readonly ChartItem[]): readonly ChartItem[] {
    return gatherSmallSlices(items, count => this.labels.others(count.toLocaleString(this.locale)));
  }
}

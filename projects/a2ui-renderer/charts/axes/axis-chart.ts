import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {injectSize, type NumberFormat} from 'a2ui-renderer/private';
import {computedFromLast} from '../computed-from-last';
import type {ChartGrid} from '../data/chart-grid';
import type {ChartItem} from '../data/chart-items';
import {A2UI_CHART_LABELS} from '../labels';
import {A2uiChartSwatch} from '../swatch';
import {A2uiPlotCursor} from './plot-cursor';
import {A2uiPlotDrawing} from './plot-drawing';
import {
  layOutPlot,
  sidewaysHeight,
  spansOf,
  type AxisChartType,
  type PlotLayout,
  type Span,
} from './plot-layout';
import {dashOf, placeMarks, type PlacedMarks} from './plot-marks';

/** A bar, line or area chart that follows its container's width. */
@Component({
  selector: 'a2ui-axis-chart',
  imports: [A2uiChartSwatch, A2uiPlotCursor, A2uiPlotDrawing],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './axis-chart.scss',
  template: `
    @if (legend().length) {
      <ul [attr.aria-label]="labels.legend">
        @for (entry of legend(); track entry.name) {
          <li>
            <a2ui-chart-swatch [color]="entry.color" [dash]="entry.dash" />
            <span class="name">{{ entry.name }}</span>
            {{ ' ' }}
            <span class="latest">{{ entry.latest }}</span>
          </li>
        }
      </ul>
    }
    <div class="plot" [style.height.px]="height()">
      @if (width()) {
        <a2ui-plot-drawing
          [type]="type()"
          [stacked]="stacks()"
          [grid]="grid()"
          [layout]="layout()"
          [marks]="marks()"
          [numbers]="numbers()"
        />
        <a2ui-plot-cursor
          [layout]="layout()"
          [marks]="marks()"
          [numbers]="numbers()"
          [hasAction]="hasAction()"
          (pick)="pick.emit($event)"
        />
      }
    </div>
  `,
})
export class A2uiAxisChart {
  readonly type = input.required<AxisChartType>();
  readonly grid = input.required<ChartGrid>();
  readonly stacked = input.required<boolean>();
  readonly numbers = input.required<NumberFormat>();
  readonly hasAction = input.required<boolean>();
  readonly pick = output<ChartItem>();

  protected readonly labels = inject(A2UI_CHART_LABELS);
  private readonly size = injectSize();
  protected readonly width = computed(() => this.size().width);

  protected readonly stacks = computed(
    () => this.stacked() && this.type() !== 'line' && this.grid().series.length > 1,
  );
  private readonly spans = computedFromLast<Span[]>(last =>
    spansOf(this.grid(), this.stacks(), last),
  );
  private readonly sidewaysHeight = computed(() =>
    this.type() === 'bar' ? sidewaysHeight(this.grid(), this.stacks(), this.width()) : undefined,
  );
  protected readonly height = computed(
    () => this.sidewaysHeight() ?? Math.round(Math.min(360, Math.max(240, this.width() * 0.42))),
  );
  protected readonly layout = computedFromLast<PlotLayout>(last =>
    layOutPlot(
      this.grid(),
      this.spans(),
      {
        type: this.type(),
        isSideways: this.sidewaysHeight() !== undefined,
        size: {width: this.width(), height: this.height()},
        numbers: this.numbers(),
      },
      last,
    ),
  );
  private readonly placed = computedFromLast<PlacedMarks>(last => {
    const options = {type: this.type(), stacked: this.stacks()};
    return placeMarks(this.grid(), this.spans(), this.layout(), options, last);
  });
  protected readonly marks = computed(() => this.placed().marks);

  /** Each series, and for a trend its latest figure. Bars have their figures on them. */
  protected readonly legend = computed(() => {
    const isTrend = this.type() !== 'bar';
    const {series} = this.grid();
    if (!isTrend && series.length === 1 && !series[0].name) return [];
    return series.map(({name, color}, index) => {
      const last = isTrend && this.spans().findLast(span => span.seriesIndex === index);
      const latest = last ? `${last.item.label}: ${this.numbers().full(last.value)}` : '';
      return {name, color, latest, dash: isTrend ? dashOf(index) : undefined};
    });
  });
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {BarChartModule, BarOrientation, ChartCommonModule} from '@swimlane/ngx-charts';
import type {NumberFormat} from 'a2ui-renderer/private';
import type {ChartGrid} from '../data/chart-grid';
import type {AxisChartType, PlotLayout} from './plot-layout';
import {barLabelsOf, pathsOf, type Mark} from './plot-marks';

/** Past this many, bars are too thin to tell apart, and one path draws each series. */
const maxSeparateBars = 200;

/**
 * Draws axes and marks with ngx-charts' building blocks. Its ready-made charts need an animations
 * provider, write tooltips as HTML and create a component for every point.
 */
@Component({
  selector: 'a2ui-plot-drawing',
  imports: [BarChartModule, ChartCommonModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // The styles must reach the axes' own templates.
  encapsulation: ViewEncapsulation.None,
  templateUrl: './plot-drawing.html',
  styleUrl: './plot-drawing.scss',
})
export class A2uiPlotDrawing {
  readonly type = input.required<AxisChartType>();
  readonly stacked = input.required<boolean>();
  readonly grid = input.required<ChartGrid>();
  readonly layout = input.required<PlotLayout>();
  readonly marks = input.required<readonly Mark[]>();
  readonly numbers = input.required<NumberFormat>();

  protected readonly bars = computed(() =>
    this.type() === 'bar' && this.marks().length <= maxSeparateBars
      ? this.marks().map(mark => ({...mark, data: {name: mark.item.label, value: mark.value}}))
      : [],
  );
  protected readonly barLabels = computed(() =>
    this.stacked() ? [] : barLabelsOf(this.bars(), this.layout(), this.numbers()),
  );
  protected readonly paths = computed(() =>
    this.bars().length
      ? []
      : pathsOf(this.grid(), this.marks(), this.layout(), {
          type: this.type(),
          stacked: this.stacked(),
        }),
  );
  protected readonly orientation = computed(() =>
    this.layout().isSideways ? BarOrientation.Horizontal : BarOrientation.Vertical,
  );
  protected readonly zeroLine = computed(() => {
    const {values, width, height, isSideways} = this.layout();
    const zero = values.scale(0);
    if (values.scale.domain()[0] > 0) return null;
    return isSideways ? `M${zero},0v${height}` : `M0,${zero}h${width}`;
  });
}

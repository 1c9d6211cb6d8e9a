import {NgTemplateOutlet} from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
  output,
  signal,
} from '@angular/core';
import {PieChartModule} from '@swimlane/ngx-charts';
import {A2uiGlyph, createNumberFormat, lineGlyphs, type NumberFormat} from 'a2ui-renderer/private';
import {pie} from 'd3-shape';
import {nameOf, sumOf, type ChartItem} from '../data/chart-items';
import {paletteColor} from '../data/palette';
import {A2UI_CHART_LABELS} from '../labels';
import {A2uiChartSwatch} from '../swatch';

/** The most characters of a figure that fit in the doughnut's hole. */
const holeCharacters = 10;

/** A pie or doughnut beside a legend, which has the figures and is the way in for the keyboard. */
@Component({
  selector: 'a2ui-pie-chart',
  imports: [A2uiChartSwatch, A2uiGlyph, NgTemplateOutlet, PieChartModule],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './pie-chart.html',
  styleUrl: './pie-chart.scss',
})
export class A2uiPieChart {
  readonly items = input.required<readonly ChartItem[]>();
  readonly hasHole = input.required<boolean>();
  readonly showsPercents = input.required<boolean>();
  readonly numbers = input.required<NumberFormat>();
  readonly hasAction = input.required<boolean>();
  readonly pick = output<ChartItem>();

  protected readonly glyphs = lineGlyphs;
  protected readonly labels = inject(A2UI_CHART_LABELS);
  private readonly percents = createNumberFormat(inject(LOCALE_ID), 'percent', []);
  protected readonly activeKey = signal<string | undefined>(undefined);

  protected readonly slices = computed(() =>
    pie<ChartItem>()
      .sort(null)
      .value(({value}) => Math.max(0, value ?? 0))([...this.items()])
      .map(({data: item, value, startAngle, endAngle}, index) => ({
        item,
        startAngle,
        endAngle,
        isDrawn: value > 0,
        name: nameOf(item),
        color: item.color ?? paletteColor(index),
        figure: item.value === null ? '—' : this.numbers().full(item.value),
        percent: value > 0 ? this.percents.full((endAngle - startAngle) / (2 * Math.PI)) : '',
        canPick: item.children.length > 0 || this.hasAction(),
      })),
  );
  protected readonly active = computed(() =>
    this.slices().find(({item}) => item.key === this.activeKey()),
  );
  protected readonly isBlank = computed(() => !this.slices().some(({isDrawn}) => isDrawn));
  protected readonly hasNegatives = computed(() => this.items().some(i => (i.value ?? 0) < 0));

  protected readonly holeFigure = computed(() => {
    const active = this.active();
    const value = active ? (active.item.value ?? 0) : sumOf(this.items());
    const full = this.numbers().full(value);
    return full.length > holeCharacters ? this.numbers().compact(value) : full;
  });
}

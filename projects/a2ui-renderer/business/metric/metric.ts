import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
} from '@angular/core';
import {A2uiGlyph, createNumberFormat, line} from 'a2ui-renderer/private';
import {A2UI_BUSINESS_LABELS} from '../labels';

const arrows = {up: line('M12 18V6M7 11l5-5 5 5'), down: line('M12 6v12M7 13l5 5 5-5')};
const plainNumber = /^-?\d{1,15}(\.\d+)?$/;

/** A tile with one figure and its change. */
@Component({
  selector: 'a2ui-metric',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './metric.scss',
  host: {'[attr.data-tone]': 'tone()'},
  template: `
    <div class="label">{{ label() }}</div>
    <div class="figure" [style.--length]="figure().length">
      @if (figure()) {
        <bdi>{{ figure() }}</bdi>
      } @else {
        <span role="img" [attr.aria-label]="labels.noValue">–</span>
      }
    </div>
    @if (trend(); as trend) {
      <div class="trend">
        <span class="change" role="img" [attr.aria-label]="trend.spoken">
          @if (trend.direction) {
            <a2ui-glyph [glyph]="arrows[trend.direction]" />
          }
          <bdi>{{ trend.text }}</bdi>
        </span>
        <bdi>{{ changeLabel() }}</bdi>
      </div>
    }
    @if (caption()) {
      <div class="caption">{{ caption() }}</div>
    }
  `,
})
export class A2uiMetric {
  readonly label = input('');
  readonly value = input<unknown>();
  readonly format = input<'number' | 'currency' | 'percent'>();
  readonly currency = input<string>();
  readonly change = input<number>();
  readonly changeLabel = input('');
  readonly goodDirection = input<'up' | 'down' | 'none'>('up');
  readonly caption = input('');

  private readonly locale = inject(LOCALE_ID);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly arrows = arrows;

  /** Text stays as it is, such as a year, unless the agent asked for a format. */
  protected readonly figure = computed(() => {
    const value = this.value() ?? '';
    const style = this.format() ?? (this.currency() ? 'currency' : undefined);
    if (typeof value !== 'number' && !(style && plainNumber.test(`${value}`))) return `${value}`;
    const number = Number(value);
    const currency = this.currency();
    return createNumberFormat(this.locale, style ?? 'number', [number], currency).full(number);
  });

  protected readonly trend = computed(() => {
    const change = this.change();
    if (change === undefined) return undefined;
    const {full} = createNumberFormat(this.locale, 'percent', []);
    const text = full(Math.abs(change));
    // A change that shows as zero has no direction.
    if (text === full(0)) return {text, spoken: this.labels.unchanged};
    return change > 0
      ? {text, spoken: this.labels.rose(text), direction: 'up' as const}
      : {text, spoken: this.labels.fell(text), direction: 'down' as const};
  });

  protected readonly tone = computed(() => {
    const [direction, good] = [this.trend()?.direction, this.goodDirection()];
    if (!direction || good === 'none') return 'neutral';
    return direction === good ? 'success' : 'error';
  });
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
} from '@angular/core';
import {MatProgressBar} from '@angular/material/progress-bar';
import type {A2uiAccessibility} from 'a2ui-renderer';
import {A2UI_BUSINESS_LABELS} from '../labels';
import type {Tone} from '../tone/tone';

/** A bar with its label and its percentage. */
@Component({
  selector: 'a2ui-progress',
  imports: [MatProgressBar],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './progress.scss',
  host: {'[attr.data-tone]': 'tone()'},
  template: `
    @if (label() || figure()) {
      <div class="heading" aria-hidden="true">
        <bdi>{{ label() }}</bdi>
        <bdi class="figure">{{ figure() }}</bdi>
      </div>
    }
    <mat-progress-bar
      [mode]="figure() ? 'determinate' : 'indeterminate'"
      [value]="percent() ?? 0"
      [attr.aria-label]="accessibility().label || label() || labels.progress"
      [attr.aria-description]="accessibility().description"
      [attr.aria-valuetext]="figure() || null"
    />
  `,
})
export class A2uiProgress {
  readonly label = input('');
  readonly value = input<number>();
  readonly max = input(100);
  readonly tone = input<Tone | 'neutral'>('neutral');
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly locale = inject(LOCALE_ID);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);

  /** It passes 100 where the value does, as when a budget is overspent. */
  protected readonly percent = computed(() => {
    const [value, max] = [this.value(), this.max()];
    if (value === undefined) return undefined;
    const percent = max ? Math.round((value / max) * 100) : 0;
    // What is nearly done is not done.
    return value < max ? Math.min(percent, 99) : percent;
  });

  protected readonly figure = computed(() => {
    const percent = this.percent();
    if (percent === undefined) return '';
    return (percent / 100).toLocaleString(this.locale, {style: 'percent'});
  });
}

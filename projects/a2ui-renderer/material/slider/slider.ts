import {Platform} from '@angular/cdk/platform';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  LOCALE_ID,
  model,
} from '@angular/core';
import {MatSlider, MatSliderThumb} from '@angular/material/slider';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiFieldMessages, A2uiRequiredMark, FieldFeedback} from 'a2ui-renderer/field';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {roundOff, sliderStep} from './slider-step';

/** Material draws an element per tick, and more than this many blur into a line. */
const maxTicks = 30;

/** A slider that shows its current value. */
@Component({
  selector: 'a2ui-slider',
  imports: [MatSlider, MatSliderThumb, A2uiFieldMessages, A2uiRequiredMark],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @if (label()) {
      <span class="label" aria-hidden="true">
        <span>{{ label() }}</span>
        @if (feedback.required()) {
          <a2ui-required-mark />
        }
      </span>
    }
    <span class="value" aria-hidden="true" [style.min-inline-size.ch]="valueWidth()">
      {{ valueText() }}
    </span>
    <mat-slider
      [min]="min()"
      [max]="isEmpty() ? min() : max()"
      [step]="step()"
      [showTickMarks]="showsTicks()"
      [displayWith]="format()"
      [disabled]="node.readOnly() || isEmpty()"
    >
      <input
        #thumb="matSliderThumb"
        matSliderThumb
        [value]="position()"
        [attr.aria-label]="accessibility().label || label() || labels.slider"
        [attr.aria-describedby]="messages.id"
        [attr.aria-invalid]="feedback.errors().length > 0"
        [attr.aria-required]="feedback.required()"
        (click)="confirm(thumb.value)"
        (keyup)="confirm(thumb.value, $event.key)"
        (input)="slide(thumb.value)"
        (valueChange)="slide($event)"
      />
    </mat-slider>
    <a2ui-field-messages
      #messages
      [feedback]="feedback"
      [description]="accessibility().description"
    />
  `,
  styleUrl: './slider.scss',
})
export class A2uiSlider {
  readonly label = input('');
  readonly value = model<number>();
  readonly min = input(0);
  readonly max = input(100);
  readonly steps = input<number>();
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly locale = inject(LOCALE_ID);
  protected readonly feedback = new FieldFeedback(
    this.labels,
    this.checks,
    () => this.value() !== undefined,
    code =>
      code === 'min'
        ? this.labels.tooLow(this.format()(this.min()))
        : this.labels.tooHigh(this.format()(this.max())),
  );

  // It stays true, or the step would coarsen as the thumb passes a whole number.
  private readonly heldFraction = linkedSignal<number | undefined, boolean>({
    source: this.value,
    computation: (value = 0, previous) => previous?.value || !Number.isInteger(value),
  });

  protected readonly isEmpty = computed(() => this.max() <= this.min());
  protected readonly showsTicks = computed(() => (this.steps() ?? Infinity) <= maxTicks);
  protected readonly step = computed(() =>
    sliderStep({
      min: this.min(),
      max: this.max(),
      steps: this.steps(),
      heldFraction: this.heldFraction(),
    }),
  );
  protected readonly position = computed(() =>
    Math.max(this.min(), Math.min(this.max(), this.value() ?? this.min())),
  );
  protected readonly format = computed(() => {
    const digits = Math.ceil(-Math.log10(this.step())) + 1;
    const maximumFractionDigits = Math.min(Math.max(digits, 2), 20);
    return new Intl.NumberFormat(this.locale, {maximumFractionDigits}).format;
  });
  protected readonly valueText = computed(() => {
    const value = this.value();
    return value === undefined ? '–' : this.format()(value);
  });

  /** Fits every value, so that the track keeps its length under a moving thumb. */
  protected readonly valueWidth = computed(() => {
    const extremes = [this.min(), this.min() + this.step(), this.max() - this.step(), this.max()];
    return Math.max(...extremes.map(value => this.format()(value).length));
  });

  constructor() {
    // Material measures each new slider, which would lay out the page once for each. It measures
    // again when one appears, and that happens for all of them together, before the next paint.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    if (inject(Platform).isBrowser && !host.isConnected) {
      host.style.display = 'none';
      afterNextRender({write: () => host.style.removeProperty('display')});
    }

    effect(() => {
      if (this.isEmpty()) this.node.warn('The maximum must be above the minimum.', 'max');
    });
  }

  /**
   * Without a value in range the thumb rests at an end, and choosing that end moves nothing, so the
   * browser tells of no change.
   */
  protected confirm(position: number, key = 'Home'): void {
    const isOffTrack = this.value() !== this.position() && !this.isEmpty();
    if (isOffTrack && /^(Arrow|Page|Home|End)/.test(key)) this.slide(position);
  }

  protected slide(value: number): void {
    this.value.set(roundOff(value));
    this.feedback.touch();
  }
}

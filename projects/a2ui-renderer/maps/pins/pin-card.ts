import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  LOCALE_ID,
  output,
} from '@angular/core';
import {MatButton, MatIconButton} from '@angular/material/button';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiGlyph, lineGlyphs} from 'a2ui-renderer/private';
import {A2UI_MAP_LABELS} from '../labels';
import type {Pin} from './pin';

/** What an open pin says. Pins at one place show one at a time. */
@Component({
  selector: 'a2ui-pin-card',
  imports: [A2uiGlyph, MatButton, MatIconButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './pin-card.scss',
  template: `
    <div aria-live="polite">
      <div class="name">{{ pin().name }}</div>
      @if (pin().description) {
        <p>{{ pin().description }}</p>
      }
    </div>
    @if (actionLabel()) {
      <button
        matButton="tonal"
        type="button"
        disabledInteractive
        [disabled]="node.busy()"
        (click)="act.emit(pin())"
      >
        {{ actionLabel() }}
      </button>
    }
    @if (pins().length > 1) {
      <div class="pager">
        <span>{{ position() }}</span>
        <button
          matIconButton
          type="button"
          [attr.aria-label]="labels.previousPlace"
          (click)="showPin(-1)"
        >
          <a2ui-glyph [glyph]="glyphs.previous" />
        </button>
        <button
          matIconButton
          type="button"
          [attr.aria-label]="labels.nextPlace"
          (click)="showPin(1)"
        >
          <a2ui-glyph [glyph]="glyphs.next" />
        </button>
      </div>
    }
  `,
})
export class A2uiPinCard {
  /** At least one. */
  readonly pins = input.required<readonly Pin[]>();
  /** Without one there is no action. */
  readonly actionLabel = input<string>();
  readonly act = output<Pin>();

  protected readonly glyphs = lineGlyphs;
  protected readonly labels = inject(A2UI_MAP_LABELS);
  protected readonly node = inject(A2uiNode);
  private readonly counts = new Intl.NumberFormat(inject(LOCALE_ID));

  private readonly index = linkedSignal<readonly Pin[], number>({
    source: this.pins,
    computation: (pins, previous) => {
      const shownKey = previous?.source[previous.value].key;
      return Math.max(
        0,
        pins.findIndex(({key}) => key === shownKey),
      );
    },
  });
  protected readonly pin = computed(() => this.pins()[this.index()]);
  protected readonly position = computed(() =>
    this.labels.position(
      this.counts.format(this.index() + 1),
      this.counts.format(this.pins().length),
    ),
  );

  protected showPin(step: number): void {
    const count = this.pins().length;
    this.index.update(index => (index + step + count) % count);
  }
}

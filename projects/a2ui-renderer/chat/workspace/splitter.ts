import {Directive, ElementRef, inject, model} from '@angular/core';

const min = 20;
const max = 70;
const step = 2;

/** A divider that splits its parent's width, by pointer or keyboard. */
@Directive({
  selector: '[a2uiSplitter]',
  host: {
    role: 'separator',
    tabindex: '0',
    'aria-orientation': 'vertical',
    '[attr.aria-valuemin]': 'min',
    '[attr.aria-valuemax]': 'max',
    '[attr.aria-valuenow]': 'percent().toFixed()',
    '(pointerdown)': 'element.setPointerCapture($event.pointerId)',
    '(pointermove)': 'drag($event)',
    '(keydown)': 'press($event)',
  },
})
export class A2uiSplitter {
  /** The width before the divider, as a percentage. */
  readonly percent = model.required<number>();

  protected readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly min = min;
  protected readonly max = max;

  protected drag({pointerId, clientX}: PointerEvent): void {
    if (!this.element.hasPointerCapture(pointerId)) return;
    const {left, right, width} = this.element.parentElement!.getBoundingClientRect();
    this.moveTo((100 * (this.isRightToLeft() ? right - clientX : clientX - left)) / width);
  }

  protected press(event: KeyboardEvent): void {
    const rightwards = this.isRightToLeft() ? -step : step;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: this.percent() - rightwards,
      ArrowRight: this.percent() + rightwards,
      Home: min,
      End: max,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.moveTo(target);
  }

  private moveTo(percent: number): void {
    this.percent.set(Math.min(max, Math.max(min, percent)));
  }

  private isRightToLeft(): boolean {
    return getComputedStyle(this.element).direction === 'rtl';
  }
}

import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {STRINGS} from '../language/strings';

/** The most characters in a title. */
export const maxTitleLength = 120;

/** Edits a title in its place. Enter or leaving the field keeps the change, and Escape drops it. */
@Component({
  selector: 'rizz-title-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
    }

    input {
      min-inline-size: 0;
      padding-inline: 11px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 12px;
      outline-offset: -1px;
      background: var(--mat-sys-surface);
      color: inherit;
      font: inherit;
    }
  `,
  template: `
    <input
      #field
      [attr.aria-label]="strings.title"
      [maxLength]="maxTitleLength"
      [placeholder]="placeholder()"
      [value]="value()"
      (keydown)="onKey($event)"
      (blur)="end(true)"
    />
  `,
})
export class TitleField {
  readonly value = input.required<string>();
  readonly placeholder = input('');
  /** Emits once: the new title, or `undefined` if it stays. */
  readonly edited = output<string | undefined>();
  /** It was ended by a key, so the focus needs a new place. */
  readonly left = output();

  protected readonly strings = inject(STRINGS);
  protected readonly maxTitleLength = maxTitleLength;
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');
  private hasEnded = false;

  constructor() {
    afterNextRender(() => this.field().nativeElement.select());
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Escape would close the menu too, and Enter would press whatever gets the focus.
    event.stopPropagation();
    event.preventDefault();
    this.end(event.key === 'Enter');
    this.left.emit();
  }

  protected end(keeps: boolean): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const title = this.field().nativeElement.value.trim();
    this.edited.emit(keeps && title !== this.value() ? title : undefined);
  }
}

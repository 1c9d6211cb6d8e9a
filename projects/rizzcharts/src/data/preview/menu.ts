import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {Icon} from '../../ui/icon';

interface Option<Value> {
  readonly label: string;
  readonly value: Value;
}

/** A value to pick, or a named group of them. */
export type MenuItem<Value> =
  Option<Value> | {readonly label: string; readonly items: readonly Option<Value>[]};

/** The browser's own menu, which stays quick when a file has hundreds of columns. */
@Component({
  selector: 'rizz-menu',
  imports: [Icon],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      position: relative;
      display: flex;
      align-items: center;
    }

    select {
      inline-size: 100%;
      block-size: 40px;
      padding-inline: 12px 34px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 8px;
      background: var(--mat-sys-surface);
      color: inherit;
      font: var(--mat-sys-body-medium);
      text-overflow: ellipsis;
      appearance: none;
      cursor: pointer;

      &:focus-visible {
        outline: 2px solid var(--mat-sys-primary);
        outline-offset: -1px;
      }
    }

    rizz-icon {
      position: absolute;
      inset-inline-end: 8px;
      pointer-events: none;
    }
  `,
  template: `
    <select #select [attr.aria-label]="label()" (change)="picked.emit($any(select.value))">
      <option value="" disabled hidden>{{ placeholder() }}</option>
      @for (item of items(); track item.label) {
        @if ('items' in item) {
          <optgroup [label]="item.label">
            @for (option of item.items; track option.value) {
              <option [value]="option.value">{{ option.label }}</option>
            }
          </optgroup>
        } @else {
          <option [value]="item.value">{{ item.label }}</option>
        }
      }
    </select>
    <rizz-icon name="arrow_drop_down" />
  `,
})
export class Menu<Value extends string> {
  readonly label = input.required<string>();
  readonly items = input.required<readonly MenuItem<Value>[]>();
  readonly value = input<Value>();
  /** Shown while there is no value. */
  readonly placeholder = input('');
  readonly picked = output<Value>();

  private readonly select = viewChild.required<ElementRef<HTMLSelectElement>>('select');

  constructor() {
    // A select takes a value only once it has that option.
    afterRenderEffect(() => {
      this.items();
      this.select().nativeElement.value = this.value() ?? '';
    });
  }
}

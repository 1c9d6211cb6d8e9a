import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {Draft} from '../draft';
import {injectWords} from '../words/words';
import {Menu} from './menu';

/** Sets the file's currency to any that there is. */
@Component({
  selector: 'rizz-currency-menu',
  imports: [Menu],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <rizz-menu
      [label]="label()"
      [placeholder]="label()"
      [items]="items()"
      [value]="value()"
      (picked)="draft.choose({currency: $event})"
    />
  `,
})
export class CurrencyMenu {
  readonly label = input.required<string>();
  readonly value = input<string>();

  protected readonly draft = inject(Draft);
  private readonly format = injectWords().format;
  protected readonly items = computed(() =>
    [...new Set([...Intl.supportedValuesOf('currency'), this.value() ?? []].flat())].map(value => ({
      value,
      label: this.format.currency(value),
    })),
  );
}

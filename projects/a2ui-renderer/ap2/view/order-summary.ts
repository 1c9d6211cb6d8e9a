import {
  ChangeDetectionStrategy,
  Component,
  LOCALE_ID,
  computed,
  inject,
  input,
} from '@angular/core';
import {A2UI_PAYMENT_LABELS} from '../labels';
import {moneyFormat} from '../money';
import type {Order} from '../verify/verify-order';
import {addsUp, lineAmount} from './amounts';

/** The merchant, lines, totals and payment method of a verified order. */
@Component({
  selector: 'a2ui-order-summary',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './order-summary.html',
  styleUrl: './order-summary.scss',
})
export class OrderSummary {
  readonly order = input.required<Order>();

  protected readonly labels = inject(A2UI_PAYMENT_LABELS);
  private readonly locale = inject(LOCALE_ID);

  protected readonly money = computed(() =>
    moneyFormat(this.order().checkout.currency, this.locale),
  );

  protected readonly lines = computed(() =>
    this.order().checkout.line_items.map(line => ({
      title: line.item.title,
      each:
        line.quantity > 1 &&
        `${line.quantity.toLocaleString(this.locale)} × ${this.money()(line.item.price)}`,
      amount: lineAmount(line),
    })),
  );

  /** What leads to the total, where that is more than a subtotal of the same amount. */
  protected readonly parts = computed(() => {
    const {checkout, total} = this.order();
    const {subtotal, discount, fulfillment, tax, fee} = this.labels;
    const names = new Map(
      Object.entries({subtotal, discount, items_discount: discount, fulfillment, tax, fee}),
    );
    const parts = checkout.totals.filter(({type}) => type !== 'total');
    if (parts.every(({type, amount}) => type === 'subtotal' && amount === total)) return [];
    return parts.map(({type, display_text, amount}) => ({
      name: display_text || (names.get(type) ?? type),
      amount,
    }));
  });

  /** No ground for a refusal: the merchant signed the total, and need not list all that is in it. */
  protected readonly addsUp = computed(() => addsUp(this.order().checkout, this.order().total));

  protected readonly warnings = computed(
    () => this.order().checkout.messages?.filter(({type}) => type === 'warning') ?? [],
  );
}

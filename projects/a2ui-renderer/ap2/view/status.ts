import type {A2uiLabels} from 'a2ui-renderer';
import type {A2UI_PAYMENT_LABELS} from '../labels';
import type {Receipt} from '../verify/schemas';

type Labels = typeof A2UI_PAYMENT_LABELS extends A2uiLabels<infer Strings> ? Strings : never;

/** Where a payment stands, in words. */
export interface Status {
  readonly tone: 'waiting' | 'paid' | 'problem';
  readonly title: string;
  readonly details?: readonly string[];
  /** Whether a verified receipt has answered the mandates. */
  readonly isAnswered?: boolean;
}

/** The receipts that have come so far. */
export interface Receipts {
  readonly checkout?: Receipt | 'unverified';
  readonly payment?: Receipt | 'unverified';
}

/** The status of a signed order. Only the processor's receipt can make it paid. */
export function statusAfterSigning(receipts: Receipts, isSending: boolean, labels: Labels): Status {
  const all = [receipts.checkout, receipts.payment];
  const [checkout, payment] = all.map(one => (one === 'unverified' ? undefined : one));
  const isRefused = checkout?.status === 'Error';
  const status = (tone: Status['tone'], title: string, ...details: unknown[]): Status => ({
    tone,
    title,
    details: details.filter((detail): detail is string => !!detail),
    isAnswered: !!payment || isRefused,
  });
  const order = checkout?.order_id && labels.order(checkout.order_id);

  if (payment?.status === 'Success') {
    const id = payment.payment_id && labels.paymentId(payment.payment_id);
    return isRefused
      ? status('problem', labels.paid, labels.orderRefused, checkout.error_description, id)
      : status('paid', labels.paid, order, id);
  }
  if (payment) return status('problem', labels.declined, payment.error_description);
  if (isRefused) return status('problem', labels.orderRefused, checkout.error_description);
  if (all.includes('unverified')) return status('problem', labels.badReceipt);
  // A send that failed may still have reached the merchant, so neither outcome is claimed.
  return status('waiting', labels.waiting, !isSending && labels.noReceipt, order);
}

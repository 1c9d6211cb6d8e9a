import type {A2uiPaymentInstrument} from '../mandates';
import {minorDigits} from '../money';
import {hashOf} from '../sha256';
import type {A2uiPaymentOptions, A2uiTrustedMerchant} from '../with-payments';
import {isSignedBy} from './is-signed-by';
import {checkoutSchema, paymentSchema, read, readClaims, type Checkout} from './schemas';

/** A checkout that a trusted merchant signed, with a payment that matches it. */
export interface Order {
  readonly jwt: string;
  readonly hash: string;
  readonly checkout: Checkout;
  readonly merchant: A2uiTrustedMerchant;
  readonly instrument: A2uiPaymentInstrument;
  readonly total: number;
  /** In milliseconds, and infinite if the merchant set no end. */
  readonly expiresAt: number;
  /** Names the purchase. The hash cannot: anyone can turn an ECDSA signature into a second one. */
  readonly key: string;
  /** Names all that the user is shown. */
  readonly version: string;
}

/** Why nothing may be signed. */
export class Refusal {
  constructor(
    /** The label that tells the user. */
    readonly reason:
      | 'unknownMerchant'
      | 'badSignature'
      | 'expired'
      | 'closed'
      | 'amountDiffers'
      | 'payeeDiffers'
      | 'unknownInstrument'
      | 'alreadyApproved'
      | 'invalid',
    /** What tells the agent, where the fault is the agent's. */
    readonly cause?: string,
  ) {}
}

/** AP2's own merchant signs a checkout while it is `incomplete`, since it lacks the payment. */
const openStatuses = ['incomplete', 'ready_for_complete'];
/** The user would sign these unseen, and to drop them would change the payment. */
const unsupported = ['execution_date', 'pisp'];

/** Checks what an agent sent against what the app trusts. */
export async function verifyOrder(
  jwt: string,
  content: object,
  app: Pick<A2uiPaymentOptions, 'merchant' | 'instrument'>,
): Promise<Order | Refusal> {
  const checkout = readClaims(checkoutSchema, jwt);
  if (typeof checkout === 'string') return invalid('checkout', checkout);
  const merchant = await app.merchant(checkout.merchant.id);
  if (!merchant) return new Refusal('unknownMerchant', 'The app does not trust this merchant.');
  if (!(await isSignedBy(jwt, merchant.keys)))
    return new Refusal('badSignature', 'No ECDSA key of the merchant signed the checkout.');

  const {currency} = checkout;
  const [total, ...others] = checkout.totals.filter(({type}) => type === 'total');
  if (!total || others.length || total.amount < 0)
    return invalid('checkout', 'It needs exactly one total, of zero or more.');
  if (minorDigits(currency) === undefined)
    return invalid('checkout', 'Its currency is not one of ISO 4217.');
  const ends = [(checkout.exp ?? Infinity) * 1000];
  if (checkout.expires_at) ends.push(Date.parse(checkout.expires_at));
  if (ends.some(Number.isNaN)) return invalid('checkout', 'Its expires_at is no time.');

  const payment = read(paymentSchema, content);
  if (typeof payment === 'string') return invalid('payment', payment);
  const extra = unsupported.find(name => name in payment);
  if (extra) return invalid('payment', `${extra} is not supported.`);
  const hash = await hashOf(jwt);
  if ((payment.transaction_id ?? hash) !== hash)
    return invalid('payment', 'Its transaction_id is not the hash of this checkout.');
  const {payee, payment_amount: price, payment_instrument: asked} = payment;
  if (price.amount !== total.amount || price.currency !== currency)
    return new Refusal('amountDiffers', "The payment_amount is not the checkout's total.");
  const fields = ['id', 'name', 'website'] as const;
  if (fields.some(field => field in payee && payee[field] !== checkout.merchant[field]))
    return new Refusal('payeeDiffers', "The payee is not the checkout's merchant.");
  const instrument = await app.instrument(asked.id);
  if (instrument?.type !== asked.type)
    return new Refusal('unknownInstrument', 'The user has no such payment_instrument.');

  return {
    jwt,
    hash,
    checkout,
    merchant,
    instrument,
    total: total.amount,
    expiresAt: Math.min(...ends),
    key: await hashOf(JSON.stringify([merchant.id, checkout.id])),
    version: await hashOf(JSON.stringify([hash, instrument.id])),
  };
}

/** Why an order cannot be signed at this time, if it cannot. */
export function lapseOf({checkout, expiresAt}: Order, now: number): Refusal | undefined {
  if (now >= expiresAt) return new Refusal('expired');
  // The user's clock may be behind the merchant's.
  const hasBegun = (checkout.nbf ?? 0) * 1000 <= now + 5 * 60_000;
  return hasBegun && openStatuses.includes(checkout.status) ? undefined : new Refusal('closed');
}

function invalid(what: string, fault: string): Refusal {
  return new Refusal('invalid', `The ${what} is invalid. ${fault}`);
}

import type {A2uiMandateContent} from '../mandates';
import type {Order} from '../verify/verify-order';

/** How long an agent may hold on to a mandate, in milliseconds. */
const lifetime = 15 * 60_000;

/** The claims to sign. Nothing in them is the agent's, and nothing else of the app's objects. */
export function mandateContent(order: Order, now: number): A2uiMandateContent {
  const {jwt, hash, checkout, merchant, instrument, total, expiresAt} = order;
  const times = {
    iat: Math.floor(now / 1000),
    exp: Math.floor(Math.min(now + lifetime, expiresAt) / 1000),
  };
  const {id, name, website} = merchant;
  return {
    checkout: {vct: 'mandate.checkout.1', checkout_jwt: jwt, checkout_hash: hash, ...times},
    payment: {
      vct: 'mandate.payment.1',
      transaction_id: hash,
      payee: {id, name, ...(website && {website})},
      payment_amount: {amount: total, currency: checkout.currency},
      payment_instrument: {
        id: instrument.id,
        type: instrument.type,
        description: instrument.description,
      },
      ...times,
    },
  };
}

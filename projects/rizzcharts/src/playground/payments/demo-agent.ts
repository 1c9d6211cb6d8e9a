import type {A2uiAction, JsonObject} from 'a2ui-renderer/protocol';
import {base64url, compactVerify, SignJWT} from 'jose';
import {card, createKeys, keys, shop} from './demo-parties';

const goods = [
  {item: {id: 'sencha', title: 'Sencha, 100 g', price: 1200}, quantity: 2},
  {item: {id: 'pot', title: 'Clay teapot', price: 3850}, quantity: 1},
];
const subtotal = goods.reduce((sum, {item, quantity}) => sum + item.price * quantity, 0);
const delivery = 490;
const total = subtotal + delivery;

/** Plays the agent, the merchant and its processor. Gives the data to write at each path. */
export async function answerShopper({name, context}: A2uiAction): Promise<JsonObject> {
  if (name === 'order') return {'/order': await order(`${context['offer']}`)};
  if (name !== 'pay') return {};
  const id = `DEMO-${crypto.randomUUID().slice(0, 4).toUpperCase()}`;
  const confirmations = {payment_id: id, psp_confirmation_id: id, network_confirmation_id: id};
  return {
    '/order/checkoutReceipt': await receipt(
      `${context['checkoutMandate']}`,
      {order_id: id},
      keys.merchant,
    ),
    '/order/paymentReceipt': await receipt(
      `${context['paymentMandate']}`,
      confirmations,
      keys.processor,
    ),
  };
}

async function order(offer: string): Promise<JsonObject> {
  const minutes = offer === 'expired' ? -1 : 30;
  const checkout = {
    id: crypto.randomUUID(),
    merchant: shop,
    status: 'ready_for_complete',
    currency: 'USD',
    line_items: goods.map(line => ({id: line.item.id, ...line, totals: []})),
    totals: [
      {type: 'subtotal', amount: subtotal},
      {type: 'fulfillment', amount: delivery},
      {type: 'total', amount: total},
    ],
    links: [],
    expires_at: new Date(Date.now() + minutes * 60_000).toISOString(),
  };
  return {
    checkout: await sign(checkout, offer === 'forged' ? createKeys() : keys.merchant),
    payment: {
      payee: offer === 'payee' ? {id: 'other', name: 'Another shop'} : shop,
      payment_amount: {amount: offer === 'amount' ? total * 10 : total, currency: 'USD'},
      payment_instrument: {id: card.id, type: card.type},
    },
  };
}

/** Accepts any mandate that the user signed. A real merchant also verifies its claims. */
async function receipt(
  mandate: string,
  claims: object,
  signer: Promise<CryptoKeyPair>,
): Promise<string> {
  await compactVerify(mandate.split('~')[0], (await keys.user).publicKey);
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(mandate));
  const reference = base64url.encode(new Uint8Array(hash));
  return sign({status: 'Success', iss: shop.website, reference, ...claims}, signer);
}

async function sign(claims: object, signer: Promise<CryptoKeyPair>): Promise<string> {
  const jwt = new SignJWT({...claims}).setProtectedHeader({alg: 'ES256'}).setIssuedAt();
  return jwt.sign((await signer).privateKey);
}

// A merchant and its processor. It runs in Node and in a browser.
import {base64url, exportJWK, generateKeyPair, SignJWT} from 'jose';

export const teaShop = {id: 'tea', name: 'Tea Shop', website: 'https://tea.example'};
export const card = {id: 'card-1', type: 'card', description: 'Visa ···· 4242'};

export const payment = {
  payee: teaShop,
  payment_amount: {amount: 2890, currency: 'USD'},
  payment_instrument: {id: card.id, type: card.type},
};

/** A Checkout that takes everything from the data model. */
export const boundCheckout = {
  id: 'root',
  component: 'Checkout',
  checkout: {path: '/checkout'},
  payment: {path: '/payment'},
  checkoutReceipt: {path: '/checkoutReceipt'},
  paymentReceipt: {path: '/paymentReceipt'},
  action: {event: {name: 'pay'}},
};

export async function digest(text: string | ArrayBuffer) {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

export const hash = async (text: string) => base64url.encode(await digest(text));

export async function createParty(alg = 'ES256') {
  const {publicKey, privateKey} = await generateKeyPair(alg);
  return {
    jwk: await exportJWK(publicKey),
    privateKey,
    sign: (claims: object) => new SignJWT({...claims}).setProtectedHeader({alg}).sign(privateKey),
  };
}

/** The claims of a new checkout, for which `payment` pays. */
export function checkoutClaims(changes: object = {}) {
  return {
    id: crypto.randomUUID(),
    merchant: teaShop,
    status: 'ready_for_complete',
    currency: 'USD',
    line_items: [
      {id: '1', item: {id: 'sencha', title: 'Sencha', price: 1200}, quantity: 2, totals: []},
    ],
    totals: [
      {type: 'subtotal', amount: 2400},
      {type: 'fulfillment', amount: 490},
      {type: 'total', amount: 2890},
    ],
    links: [{type: 'terms_of_service', url: 'https://tea.example/terms'}],
    exp: Math.floor(Date.now() / 1000) + 3600,
    ...changes,
  };
}

export async function createShop() {
  const [merchant, processor] = [await createParty(), await createParty()];
  const receipt = async (mandate: string, claims: object) => ({
    status: 'Success',
    iss: teaShop.website,
    iat: Math.floor(Date.now() / 1000),
    reference: await hash(mandate),
    ...claims,
  });
  const ids = {payment_id: 'P-1', psp_confirmation_id: 'S-1', network_confirmation_id: 'N-1'};
  return {
    trusted: {...teaShop, keys: [merchant.jwk], processorKeys: [processor.jwk]},
    checkout: (changes?: object) => merchant.sign(checkoutClaims(changes)),
    checkoutReceipt: async (mandate: string, changes = {}) =>
      merchant.sign(await receipt(mandate, {order_id: 'A-1', ...changes})),
    paymentReceipt: async (mandate: string, changes = {}) =>
      processor.sign(await receipt(mandate, {...ids, ...changes})),
  };
}

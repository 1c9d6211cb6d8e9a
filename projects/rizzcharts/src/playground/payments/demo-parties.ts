// The parties of the demo purchase. Their keys are made anew with each page, and no money moves.
import type {A2uiTrustedMerchant} from 'a2ui-renderer/ap2';

export const shop = {id: 'demo-shop', name: 'Demo Tea Shop', website: 'https://tea.example'};
export const card = {id: 'demo-card', type: 'card', description: 'Demo card (no money moves)'};

/** Makes a key for ES256. */
export function createKeys(): Promise<CryptoKeyPair> {
  return crypto.subtle.generateKey({name: 'ECDSA', namedCurve: 'P-256'}, false, ['sign', 'verify']);
}

export const keys = {merchant: createKeys(), processor: createKeys(), user: createKeys()};

/** The one merchant that the playground trusts. */
export async function findMerchant(id: string): Promise<A2uiTrustedMerchant | undefined> {
  if (id !== shop.id) return undefined;
  const [own, processor] = await Promise.all(
    [keys.merchant, keys.processor].map(async pair =>
      crypto.subtle.exportKey('jwk', (await pair).publicKey),
    ),
  );
  return {...shop, keys: [own], processorKeys: [processor]};
}

/** The demo signer. A real one authenticates the user first. */
export async function signAsUser(data: BufferSource): Promise<ArrayBuffer> {
  return crypto.subtle.sign({name: 'ECDSA', hash: 'SHA-256'}, (await keys.user).privateKey, data);
}

import {hashOf} from '../sha256';
import {isSignedBy} from './is-signed-by';
import {paymentReceiptSchema, readClaims, receiptSchema, type Receipt} from './schemas';

/**
 * The hashes by which a receipt may name a mandate. AP2's specification hashes the last SD-JWT of a
 * chain with its disclosures, and its SDK hashes that JWT alone. Either names one signature.
 */
export function referencesTo(mandate: string): Promise<string[]> {
  const last = mandate.split('~~').at(-1)!;
  const sdJwt = last.slice(0, last.lastIndexOf('~') + 1);
  if (!sdJwt) throw new Error('The signer gave a mandate that is no SD-JWT.');
  return Promise.all([sdJwt, sdJwt.split('~')[0]].map(hashOf));
}

/** Reads a receipt, if one of the keys signed it for the mandate with these references. */
export async function verifyReceipt(
  kind: 'checkout' | 'payment',
  jwt: string | undefined,
  keys: readonly JsonWebKey[],
  references: readonly string[],
): Promise<Receipt | 'unverified' | undefined> {
  if (!jwt) return undefined;
  if (!(await isSignedBy(jwt, keys))) return 'unverified';
  const receipt = readClaims(kind === 'payment' ? paymentReceiptSchema : receiptSchema, jwt);
  const isOurs = typeof receipt !== 'string' && references.includes(receipt.reference);
  return isOurs ? receipt : 'unverified';
}

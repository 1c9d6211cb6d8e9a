import type {A2uiMandateContent, A2uiMandates} from '../mandates';

/** A key that the app holds, or can reach. */
export interface A2uiSigningKey {
  /** Tells verifiers which key it is. */
  readonly kid?: string;
  /** Signs with ES256, and gives `r` and `s` side by side, as `crypto.subtle.sign` does. */
  sign(data: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer>;
}

/**
 * Makes both mandates as SD-JWTs, for a signer that has only a key.
 *
 * ```ts
 * signMandates(content, {sign: data => crypto.subtle.sign({name: 'ECDSA', hash: 'SHA-256'}, key, data)});
 * ```
 */
export async function signMandates(
  content: A2uiMandateContent,
  key: A2uiSigningKey,
): Promise<A2uiMandates> {
  const {issueMandate} = await import('./issue-mandate');
  return {
    checkoutMandate: await issueMandate(content.checkout, ['checkout_jwt'], key),
    paymentMandate: await issueMandate(content.payment, [], key),
  };
}

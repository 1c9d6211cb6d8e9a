import {SDJwtInstance} from '@sd-jwt/core';
import {base64url} from 'jose';
import {sha256} from '../sha256';
import type {A2uiSigningKey} from './sign-mandates';

/** Issues one mandate: a disclosure in `delegate_payload`, from which a holder can drop `optional`. */
export function issueMandate(
  claims: object,
  optional: readonly string[],
  key: A2uiSigningKey,
): Promise<string> {
  const issuer = new SDJwtInstance<Record<string, unknown>>({
    hashAlg: 'sha-256',
    hasher: text => sha256(text as string),
    saltGenerator: () => base64url.encode(crypto.getRandomValues(new Uint8Array(16))),
    signAlg: 'ES256',
    signer: async text =>
      base64url.encode(new Uint8Array(await key.sign(new TextEncoder().encode(text)))),
  });
  // The library's type for a frame cannot describe a disclosure within a disclosure.
  const frame = {delegate_payload: {_sd: [0], 0: {_sd: optional}}} as never;
  return issuer.issue({delegate_payload: [claims]}, frame, {
    header: {typ: 'dc+sd-jwt', kid: key.kid},
  });
}

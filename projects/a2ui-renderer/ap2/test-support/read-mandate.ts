import {SDJwtInstance} from '@sd-jwt/core';
import {compactVerify, type JWK} from 'jose';
import {digest} from './shop';

/** Verifies a mandate as a merchant would, and gives its claims. */
export async function readMandate(mandate: string, key: JWK) {
  const verifier = new SDJwtInstance({
    hasher: digest,
    verifier: async (data, signature) => !!(await compactVerify(`${data}.${signature}`, key)),
  });
  const {payload} = await verifier.verify(mandate);
  return (payload as {delegate_payload: Record<string, unknown>[]}).delegate_payload[0];
}

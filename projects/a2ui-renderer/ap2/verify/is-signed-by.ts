import {compactVerify} from 'jose';

/** AP2 bars deterministic signatures, since they let others guess a checkout from its hash. */
const algorithms = ['ES256', 'ES384', 'ES512'];

/** Whether one of the keys signed a JWT. Its times are not read: a paid checkout outlives them. */
export function isSignedBy(jwt: string, keys: readonly JsonWebKey[]): Promise<boolean> {
  // jose freezes a key that it is given.
  return Promise.any(keys.map(key => compactVerify(jwt, {...key}, {algorithms}))).then(
    () => true,
    () => false,
  );
}

/** An id for a conversation or a pin. `randomUUID` is missing on a site that is served over HTTP. */
export function createId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

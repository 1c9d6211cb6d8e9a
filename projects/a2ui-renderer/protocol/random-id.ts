/** A random UUID. `crypto.randomUUID` is missing on pages that are served over plain HTTP. */
export function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_, index: number) =>
    (digits[index] % 16).toString(16),
  );
}

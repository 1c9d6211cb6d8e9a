/** The value that a stored text holds, or `undefined` if it is damaged. */
export function parseStored<T>(
  text: string,
  isSound: (value: unknown) => value is T,
): T | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isSound(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

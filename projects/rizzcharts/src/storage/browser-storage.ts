const prefix = 'rizzcharts.';

// A browser that blocks storage throws on any use of `localStorage`.
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The app's part of `localStorage`. It never throws. */
export const browserStorage = {
  read: (key: string): string | undefined =>
    attempt(storage => storage.getItem(prefix + key)) ?? undefined,

  /** Stores a text, or with `undefined` removes it. Tells whether that worked. */
  write: (key: string, text: string | undefined): boolean =>
    attempt(storage => {
      if (text === undefined) storage.removeItem(prefix + key);
      else storage.setItem(prefix + key, text);
      return true;
    }) ?? false,

  keys: (): string[] =>
    (attempt(storage => Object.keys(storage)) ?? [])
      .filter(key => key.startsWith(prefix))
      .map(key => key.slice(prefix.length)),

  /** The key that another tab's event is about, unless it cleared them all. */
  keyOf: (event: StorageEvent): string | undefined =>
    event.key?.startsWith(prefix) ? event.key.slice(prefix.length) : undefined,
};

/** A part of `localStorage`. It never throws. */
export class BrowserStorage {
  constructor(private readonly prefix: string) {}

  read(key: string): string | undefined {
    return attempt(storage => storage.getItem(this.prefix + key)) ?? undefined;
  }

  /** Stores a text, or with `undefined` removes it. Tells whether that worked. */
  write(key: string, text: string | undefined): boolean {
    return (
      attempt(storage => {
        if (text === undefined) storage.removeItem(this.prefix + key);
        else storage.setItem(this.prefix + key, text);
        return true;
      }) ?? false
    );
  }

  keys(): string[] {
    return (attempt(storage => Object.keys(storage)) ?? [])
      .filter(key => key.startsWith(this.prefix))
      .map(key => key.slice(this.prefix.length));
  }
}

/** The app's part, which all users of this browser share. */
export const browserStorage = new BrowserStorage('rizzcharts.');

/** A user's own part, so that the next to sign in on this browser does not open their work. */
export function storageOf(user: string | undefined): BrowserStorage {
  return user ? new BrowserStorage(`rizzcharts/${encodeURIComponent(user)}/`) : browserStorage;
}

// A browser that blocks storage throws on any use of `localStorage`.
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Keeps a choice in a cookie too, for the sign-in page, which has no script. */
export function tellSignInPage(name: 'language' | 'scheme', value = ''): void {
  document.cookie = `rizzcharts_${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

/** A conversation or the board, as it is stored. */
export interface Saved {
  /** Changes with each write. */
  readonly version: string;
  /** JSON. What could not be parsed is kept as its text. */
  readonly value: unknown;
}

/** What the list shows of a conversation, and searches in. */
export interface Summary {
  readonly title: string;
  readonly updatedAt: number;
  readonly questions: readonly string[];
}

/** A document in a list. Only a conversation that can be read has a summary. */
export interface Entry {
  readonly key: string;
  readonly version: string;
  readonly summary?: Summary | null;
}

/** Where a user's documents are kept. */
export interface Backend {
  list(): Promise<Entry[]>;
  read(key: string): Promise<Saved | undefined>;
  /** Replaces `version`, and gives the new one; or `undefined` if another writer came first. */
  write(key: string, value: unknown, version: string | undefined): Promise<string | undefined>;
  remove(key: string): Promise<void>;
}

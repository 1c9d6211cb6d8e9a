/** The database did not do its part. The message is fit for a user; the cause is for the log. */
export class DatabaseFailure extends Error {
  constructor(cause: unknown) {
    super("The agent's database is not available. Please try again in a moment.", {cause});
  }
}

/** For `catch`: keeps the driver's words, which name hosts and files, from the user. */
export function throwDatabaseFailure(cause: unknown): never {
  throw new DatabaseFailure(cause);
}

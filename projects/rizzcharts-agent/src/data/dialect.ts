import {PostgresAdapter, sql, type Kysely, type RawBuilder} from 'kysely';

/** The advisory locks that PostgreSQL replicas share. The numbers are arbitrary. */
const LOCKS = {schema: 7_201, sales: 7_202};

/** Whether the database is PostgreSQL rather than SQLite. */
export function isPostgres<T>(db: Kysely<T>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** The type of a text column that compares byte by byte, whatever the server's locale. */
export function keyText<T>(db: Kysely<T>): RawBuilder<unknown> {
  return isPostgres(db) ? sql`text collate "C"` : sql`text`;
}

/** Runs `work` in one transaction, after any other process that holds the same lock. */
export function exclusively<T, Result>(
  db: Kysely<T>,
  lock: keyof typeof LOCKS,
  work: (db: Kysely<T>) => Promise<Result>,
): Promise<Result> {
  // Kysely's own transactions are deferred on SQLite, where a read followed by a write can fail.
  return db.connection().execute(async connection => {
    await (isPostgres(db) ? sql`begin` : sql`begin immediate`).execute(connection);
    try {
      if (isPostgres(db)) {
        await sql`select pg_advisory_xact_lock(${LOCKS[lock]})`.execute(connection);
      }
      const result = await work(connection);
      await sql`commit`.execute(connection);
      return result;
    } catch (error) {
      // A full disk or a lost connection has rolled back already, and is the error to report.
      await sql`rollback`.execute(connection).catch(() => undefined);
      throw error;
    }
  });
}

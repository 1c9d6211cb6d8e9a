import {mkdirSync} from 'node:fs';
import {dirname} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import {Kysely, PostgresDialect, sql, SqliteDialect, type Dialect} from 'kysely';
import {isPostgres} from './dialect';
import {migrate} from './migrations';
import {postgresPool} from './postgres-pool';
import type {Database, Tables} from './schema';

const DEFAULT_FILE = 'rizzcharts.sqlite';

/** How long SQLite waits for another process's migration. */
const BUSY_TIMEOUT_MS = 60_000;
/** How long a later write waits for another process. The whole agent stands still meanwhile. */
const WRITE_TIMEOUT_MS = 10_000;

/**
 * Opens the database and migrates it.
 *
 * @param url `postgres://…`, or a SQLite file (`sqlite:` in front is optional), or `:memory:`.
 *     By default `rizzcharts.sqlite` in the working directory.
 */
export async function openDatabase(url?: string): Promise<Database> {
  const db = new Kysely<Tables>({dialect: dialectFor(url || DEFAULT_FILE)});
  try {
    await migrate(db);
    if (!isPostgres(db)) await sql`pragma busy_timeout = ${sql.lit(WRITE_TIMEOUT_MS)}`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function dialectFor(url: string): Dialect {
  if (/^postgres(ql)?:\/\//i.test(url)) return new PostgresDialect({pool: postgresPool(url)});
  const file = url.replace(/^sqlite:(\/\/)?/i, '');
  if (!file || file.includes('://')) {
    // The URL may hold a password, so it stays out of the message.
    throw new Error(
      'The database URL must be postgres://…, the path of a SQLite file or :memory:.',
    );
  }
  return new SqliteDialect({database: () => openSqlite(file)});
}

async function openSqlite(file: string): Promise<Sqlite.Database> {
  mkdirSync(dirname(file), {recursive: true});
  const sqlite = new Sqlite(file, {timeout: BUSY_TIMEOUT_MS});
  // When two processes switch a new file to WAL at once, SQLite fails one instead of waiting.
  for (let attempt = 1; ; attempt++) {
    try {
      sqlite.pragma('journal_mode = wal');
      return sqlite;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
      if (!busy || attempt === 20) {
        sqlite.close();
        throw error;
      }
      await sleep(50 * attempt);
    }
  }
}

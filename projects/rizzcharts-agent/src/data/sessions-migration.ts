import type {Kysely} from 'kysely';
import {keyText} from './dialect';

/** The browsers that are signed in, and the row that a health check writes. */
export async function createSessions(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('sessions')
    .addColumn('id', keyText(db), column => column.primaryKey())
    .addColumn('expires_at', 'bigint', column => column.notNull())
    .execute();
  await db.schema
    .createTable('health')
    .addColumn('id', 'integer', column => column.primaryKey())
    .addColumn('filling', 'text', column => column.notNull())
    .execute();
}

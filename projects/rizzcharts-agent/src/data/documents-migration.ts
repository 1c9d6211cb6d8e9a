import type {Kysely} from 'kysely';
import {keyText} from './dialect';

/** What the dashboard saves for each user. */
export async function createDocuments(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('documents')
    .addColumn('caller', keyText(db), column => column.notNull())
    .addColumn('key', keyText(db), column => column.notNull())
    .addColumn('version', 'text', column => column.notNull())
    .addColumn('context_id', keyText(db))
    .addColumn('summary', 'text', column => column.notNull())
    // Last, so that SQLite lists documents without reading through their values.
    .addColumn('value', 'text', column => column.notNull())
    .addPrimaryKeyConstraint('documents_pkey', ['caller', 'key'])
    .execute();
}

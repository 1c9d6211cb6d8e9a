import type {Kysely} from 'kysely';
import {isPostgres, keyText} from '../data/dialect';

/** The migration that creates the tables of `UploadStore`. */
export async function createUploads(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('uploads')
    .addColumn('id', keyText(db), column => column.primaryKey())
    .addColumn('caller', keyText(db), column => column.notNull())
    .addColumn('created_at', 'bigint', column => column.notNull())
    .execute();
  await db.schema
    .createTable('upload_parts')
    .addColumn('upload', keyText(db), column =>
      column.notNull().references('uploads.id').onDelete('cascade'),
    )
    .addColumn('number', 'integer', column => column.notNull())
    .addColumn('bytes', isPostgres(db) ? 'bytea' : 'blob', column => column.notNull())
    .addPrimaryKeyConstraint('upload_parts_pkey', ['upload', 'number'])
    .execute();
}

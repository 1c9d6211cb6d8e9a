import {sql, type Kysely} from 'kysely';
import {isPostgres, keyText} from '../data/dialect';

/** The migration that creates the tables of `Versions`. */
export async function createSalesVersions(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('sales_versions')
    .addColumn('id', keyText(db), column => column.primaryKey())
    .addColumn('dataset', 'text', column => column.notNull())
    .addColumn('previous', keyText(db))
    .addColumn('record', 'text')
    .addColumn('history', 'text')
    .addColumn('created_at', 'bigint', column => column.notNull())
    .execute();
  await db.schema
    .createTable('sales_parts')
    .addColumn('version', keyText(db), column =>
      column.notNull().references('sales_versions.id').onDelete('cascade'),
    )
    .addColumn('number', 'integer', column => column.notNull())
    .addColumn('bytes', isPostgres(db) ? 'bytea' : 'blob', column => column.notNull())
    .addPrimaryKeyConstraint('sales_parts_pkey', ['version', 'number'])
    .execute();
  await db.schema
    .createTable('sales_in_use')
    .addColumn('version', keyText(db), column => column.references('sales_versions.id'))
    .addColumn('latest', keyText(db), column => column.references('sales_versions.id'))
    .addColumn('generated_from', 'text')
    .execute();
  // Generated sales follow from their first day, so keeping that day keeps every figure.
  await sql`
    insert into sales_in_use (generated_from)
    select min(day) from daily_sales, dataset where source = 'generated'`.execute(db);
}

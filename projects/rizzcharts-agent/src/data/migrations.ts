import {Migrator, sql, type CreateTableBuilder, type Kysely, type Migration} from 'kysely';
import {createSalesVersions} from '../dataset/create-tables';
import {moveReleasedSales} from '../import/released-sales';
import {createUploads} from '../uploads/create-tables';
import {exclusively, isPostgres, keyText} from './dialect';
import {createDocuments} from './documents-migration';
import type {Database} from './schema';
import {createSessions} from './sessions-migration';

/** Starts a table that SQLite stores in the order of its key, so a range is read in one sweep. */
function orderedTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
): CreateTableBuilder<string> {
  const table = db.schema.createTable(name).addPrimaryKeyConstraint(`${name}_pkey`, key as never[]);
  return isPostgres(db) ? table : table.modifyEnd(sql`without rowid`);
}

function withSaleColumns(table: CreateTableBuilder<string>): CreateTableBuilder<string> {
  return table
    .addColumn('store_id', 'integer', column => column.notNull())
    .addColumn('product_id', 'integer', column => column.notNull())
    .addColumn('cents', 'bigint', column => column.notNull());
}

async function createSales(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('dataset')
    .addColumn('source', 'text', column => column.primaryKey())
    .addColumn('currency', 'text', column => column.notNull())
    .execute();
  await db.schema
    .createTable('stores')
    .addColumn('id', 'integer', column => column.primaryKey())
    .addColumn('name', 'text', column => column.notNull())
    .addColumn('region', 'text', column => column.notNull())
    .addColumn('state', 'text')
    .addColumn('city', 'text')
    .addColumn('lat', 'double precision')
    .addColumn('lng', 'double precision')
    .addColumn('first_day', keyText(db))
    .execute();
  await db.schema
    .createTable('products')
    .addColumn('id', 'integer', column => column.primaryKey())
    .addColumn('category', 'text', column => column.notNull())
    .addColumn('subcategory', 'text')
    .execute();
  await withSaleColumns(orderedTable(db, 'sales', ['key']))
    .addColumn('key', keyText(db), column => column.notNull())
    .addColumn('day', keyText(db), column => column.notNull())
    .addColumn('copies', 'integer', column => column.notNull().defaultTo(1))
    .execute();
  await withSaleColumns(orderedTable(db, 'daily_sales', ['day', 'store_id', 'product_id']))
    .addColumn('day', keyText(db), column => column.notNull())
    .addColumn('month', keyText(db), column => column.notNull())
    .execute();
  await withSaleColumns(orderedTable(db, 'monthly_sales', ['month', 'store_id', 'product_id']))
    .addColumn('month', keyText(db), column => column.notNull())
    .execute();
  await db.schema
    .createTable('imports')
    .addColumn('key_columns', 'text', column => column.notNull())
    .addColumn('first_day', keyText(db), column => column.notNull())
    .addColumn('last_day', keyText(db), column => column.notNull())
    .execute();
}

/** The table of the A2A SDK's `DatabaseTaskStore`, whose own migration is only in its CLI. */
async function createTasks(db: Kysely<unknown>): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable('tasks');
  for (const name of ['tenant', 'owner', 'id', 'context_id']) {
    table = table.addColumn(name, keyText(db), column => column.notNull());
  }
  for (const name of ['status_state', 'status', 'artifacts', 'history', 'metadata']) {
    table = table.addColumn(name, 'text');
  }
  await table
    .addColumn('protocol_version', 'text')
    .addColumn('status_last_updated', 'bigint', column => column.notNull())
    .addPrimaryKeyConstraint('tasks_pkey', ['tenant', 'owner', 'id'])
    .execute();

  const indexes = {
    tasks_by_owner: ['tenant', 'owner', 'status_last_updated', 'id'],
    tasks_by_context: ['tenant', 'owner', 'context_id', 'status_last_updated', 'id'],
    tasks_by_age: ['status_last_updated', 'status_state'],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await db.schema.createIndex(name).on('tasks').columns(columns).execute();
  }
}

async function createConversations(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('conversations')
    .addColumn('caller', keyText(db), column => column.notNull())
    .addColumn('id', keyText(db), column => column.notNull())
    .addColumn('turns', 'integer', column => column.notNull())
    .addColumn('state', 'text', column => column.notNull())
    .addColumn('updated_at', 'bigint', column => column.notNull())
    .addPrimaryKeyConstraint('conversations_pkey', ['caller', 'id'])
    .execute();
  await db.schema
    .createIndex('conversations_by_age')
    .on('conversations')
    .column('updated_at')
    .execute();
  await db.schema
    .createTable('turns')
    .addColumn('caller', keyText(db), column => column.notNull())
    .addColumn('conversation_id', keyText(db), column => column.notNull())
    .addColumn('number', 'integer', column => column.notNull())
    .addColumn('messages', 'text', column => column.notNull())
    .addPrimaryKeyConstraint('turns_pkey', ['caller', 'conversation_id', 'number'])
    .addForeignKeyConstraint(
      'turns_conversation',
      ['caller', 'conversation_id'],
      'conversations',
      ['caller', 'id'],
      key => key.onDelete('cascade'),
    )
    .execute();
}

/** Applied in the order of their names. Add new ones; never edit one that has shipped. */
const MIGRATIONS: Record<string, Migration> = {
  '001_sales': {up: createSales},
  '002_tasks': {up: createTasks},
  '003_conversations': {up: createConversations},
  '004_sessions': {up: createSessions},
  '005_documents': {up: createDocuments},
  '006_sales_versions': {up: createSalesVersions},
  '007_released_sales': {up: moveReleasedSales},
  '008_uploads': {up: createUploads},
};

/** Brings the schema up to date. Replicas that start together take turns. */
export function migrate(db: Database): Promise<void> {
  return exclusively(db, 'schema', async locked => {
    const {error} = await new Migrator({
      db: locked,
      provider: {getMigrations: async () => MIGRATIONS},
      disableTransactions: true,
    }).migrateToLatest();
    if (error) throw error;
  });
}

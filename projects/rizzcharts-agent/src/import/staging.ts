import {sql, type Kysely} from 'kysely';
import type {Day} from '../data/days';
import {isPostgres, keyText} from '../data/dialect';
import {insertRows} from '../data/insert-rows';
import type {Database, Tables} from '../data/schema';
import {ImportError, quote} from './import-error';

/** Starts the key of a row that has a line id. Other keys start with a day. */
export const ID_PREFIX = '#';

const NOT_AN_ID = 'If that column does not identify a line, add --column id=none.';
const hasId = sql<boolean>`substr(staged.key, 1, 1) = ${sql.lit(ID_PREFIX)}`;

/** A row of the file, on its way into `sales`. */
export interface StagedSale {
  readonly line: number;
  readonly key: string;
  readonly day: Day;
  readonly store_id: number;
  readonly product_id: number;
  readonly cents: number;
}

/**
 * A temporary table of the file's rows. Repeats are counted there, by the database, which is why
 * an import needs no more memory for a long file than for a short one.
 */
export class Staging {
  private inserting = Promise.resolve();

  private constructor(private readonly db: Kysely<Tables & {staged: StagedSale}>) {}

  /** Creates the table. Call it inside a transaction, whose rollback drops the table again. */
  static async create(db: Database): Promise<Staging> {
    if (isPostgres(db)) await sql`set local work_mem = '128MB'; set local jit = off`.execute(db);
    await db.schema
      .createTable('staged')
      .temporary()
      .addColumn('line', 'integer')
      .addColumn('key', keyText(db))
      .addColumn('day', keyText(db))
      .addColumn('store_id', 'integer')
      .addColumn('product_id', 'integer')
      .addColumn('cents', 'bigint')
      .execute();
    return new Staging(db.withTables<{staged: StagedSale}>());
  }

  /** Starts to add rows once the last ones are in, so a server works while the file is read. */
  async add(sales: readonly StagedSale[]): Promise<void> {
    await this.inserting;
    this.inserting = insertRows(this.db, 'staged', sales);
    // A failure is reported by the next call.
    this.inserting.catch(() => undefined);
  }

  /** Waits until all rows are in. */
  flush(): Promise<void> {
    return this.inserting;
  }

  /** Refuses a line id that stands for two sales, and counts the stored sales that change. */
  async checkIds(): Promise<number> {
    const repeated = await this.db
      .selectFrom('staged')
      .select(eb => ['key', eb.fn.min('line').as('first'), eb.fn.max('line').as('last')])
      .where(hasId)
      .groupBy('key')
      .having(eb =>
        eb.or(
          (['day', 'store_id', 'product_id', 'cents'] as const).map(column =>
            eb(eb.fn.min(column), '<>', eb.fn.max(column)),
          ),
        ),
      )
      .orderBy('last')
      .limit(1)
      .executeTakeFirst();
    if (repeated) {
      throw new ImportError(
        `Line ${repeated.last}: the id ${idIn(repeated.key)} is also on line ${repeated.first}, ` +
          `and stands for different sales. ${NOT_AN_ID}`,
      );
    }

    const stored = this.db.selectFrom('staged').innerJoin('sales', 'sales.key', 'staged.key');
    // Exports that each number their rows from 1 would otherwise overwrite one another.
    const reused = await stored
      .select(['line', 'staged.key', 'sales.day'])
      .where(sql<boolean>`(sales.day, sales.store_id) <> (staged.day, staged.store_id)`)
      .orderBy('line')
      .limit(1)
      .executeTakeFirst();
    if (reused) {
      throw new ImportError(
        `Line ${reused.line}: the id ${idIn(reused.key)} was imported before, for another day or ` +
          `store (on ${reused.day}). ${NOT_AN_ID} To start again from this file, add --replace.`,
      );
    }

    const {count} = await stored
      .select(eb => eb.fn.count('staged.key').distinct().as('count'))
      .where(sql<boolean>`(sales.product_id, sales.cents) <> (staged.product_id, staged.cents)`)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /**
   * Moves the rows into `sales` and drops the table. Identical rows share a key, and the larger of
   * the stored and the staged count stands: the nth repeat in one file is the nth in another.
   */
  async merge(): Promise<void> {
    const {db} = this;
    // Being ready for conflicts doubles the cost in PostgreSQL, and a first import has none.
    const anyStored = await db.selectFrom('sales').select('key').limit(1).executeTakeFirst();
    // It also builds an index twice as fast as it adds to one. No answer reads this table.
    const indexesLater = !anyStored && isPostgres(db);
    const sales = db.schema.alterTable('sales');
    if (indexesLater) await sales.dropConstraint('sales_pkey').execute();
    const values = ['day', 'store_id', 'product_id', 'cents'] as const;
    await db
      .insertInto('sales')
      .columns(['key', ...values, 'copies'])
      .expression(
        db
          .selectFrom('staged')
          .select(['key', ...values.map(column => db.fn.min(column).as(column))])
          .select(sql`case when ${hasId} then 1 else count(*) end`.as('copies'))
          .groupBy('key')
          .$if(!indexesLater, select => select.orderBy('key')),
      )
      .$if(Boolean(anyStored), insert =>
        insert.onConflict(conflict =>
          conflict
            .column('key')
            .doUpdateSet(eb => ({
              product_id: eb.ref('excluded.product_id'),
              cents: sql`excluded.cents`,
              copies: eb.ref('excluded.copies'),
            }))
            .where(
              sql<boolean>`excluded.copies > sales.copies
              or (excluded.product_id, excluded.cents) <> (sales.product_id, sales.cents)`,
            ),
        ),
      )
      .execute();
    if (indexesLater) await sales.addPrimaryKeyConstraint('sales_pkey', ['key']).execute();
    await db.schema.dropTable('staged').execute();
  }
}

function idIn(key: string): string {
  return quote(key.slice(ID_PREFIX.length));
}

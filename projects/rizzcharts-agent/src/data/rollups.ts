import {sql} from 'kysely';
import {monthOf, wholeMonth, type Day, type DayRange} from './days';
import type {Database} from './schema';

/** The first and last day that has sales, if any has. */
export async function daysWithSales(db: Database): Promise<DayRange | undefined> {
  // As separate queries, each reads one end of the key.
  const {from, to} = await db
    .selectNoFrom([
      db.selectFrom('daily_sales').select(db.fn.min('day').as('day')).as('from'),
      db.selectFrom('daily_sales').select(db.fn.max('day').as('day')).as('to'),
    ])
    .executeTakeFirstOrThrow();
  return from && to ? {from, to} : undefined;
}

/** Rebuilds all that derives from `sales`, after a change to the sales from `since` on. */
export async function refreshRollups(db: Database, since: Day): Promise<void> {
  await db.deleteFrom('daily_sales').where('day', '>=', since).execute();
  await db
    .insertInto('daily_sales')
    .columns(['day', 'store_id', 'product_id', 'month', 'cents'])
    .expression(
      db
        .selectFrom('sales')
        .select(['day', 'store_id', 'product_id'])
        .select([sql`substr(day, 1, 7)`.as('month'), sql`sum(cents * copies)`.as('cents')])
        .where('day', '>=', since)
        .groupBy(['day', 'store_id', 'product_id'])
        .orderBy('day')
        .orderBy('store_id')
        .orderBy('product_id'),
    )
    .execute();

  await db.deleteFrom('monthly_sales').where('month', '>=', monthOf(since)).execute();
  await db
    .insertInto('monthly_sales')
    .columns(['month', 'store_id', 'product_id', 'cents'])
    .expression(
      db
        .selectFrom('daily_sales')
        .select(['month', 'store_id', 'product_id', db.fn.sum('cents').as('cents')])
        .where('day', '>=', wholeMonth(since).from)
        .groupBy(['month', 'store_id', 'product_id']),
    )
    .execute();

  await db.updateTable('stores').set({first_day: null}).where('first_day', '>=', since).execute();
  await db
    .updateTable('stores')
    .from(
      db
        .selectFrom('daily_sales')
        .select(['store_id', db.fn.min('day').as('day')])
        .where('day', '>=', since)
        .groupBy('store_id')
        .as('opening'),
    )
    .set(eb => ({first_day: eb.ref('opening.day')}))
    .whereRef('opening.store_id', '=', 'stores.id')
    .where('first_day', 'is', null)
    .execute();
}

import {addDays, dayOf, lengthOf, type Day, type DayRange} from '../days';
import {exclusively} from '../dialect';
import {insertRows} from '../insert-rows';
import {daysWithSales, refreshRollups} from '../rollups';
import type {Database} from '../schema';
import {PRODUCTS, STORES} from './chain';
import {salesOn} from './daily-sales';

const FULL_YEARS = 3;

/**
 * Fills an empty database with three full years of made-up sales and the current year so far, or
 * adds the days that have passed since. It leaves imported sales alone.
 */
export async function generateSales(db: Database, today: Day = dayOf()): Promise<void> {
  // Checked first without the lock, which is rarely needed and which an import may hold.
  if (!(await missingDays(db, today))) return;
  await exclusively(db, 'sales', async locked => {
    const missing = await missingDays(locked, today);
    if (!missing) return;
    if (missing.from === missing.firstDay) await createChain(locked);
    const days = Array.from({length: lengthOf(missing)}, (_, n) => addDays(missing.from, n));
    const sales = days.flatMap(day => salesOn(day, missing.firstDay));
    await insertRows(locked, 'sales', sales);
    await refreshRollups(locked, missing.from);
  });
}

async function missingDays(
  db: Database,
  today: Day,
): Promise<(DayRange & {firstDay: Day}) | undefined> {
  const dataset = await db.selectFrom('dataset').select('source').executeTakeFirst();
  if (dataset?.source === 'imported') return undefined;
  const present = await daysWithSales(db);
  const firstDay = present?.from ?? `${Number(today.slice(0, 4)) - FULL_YEARS}-01-01`;
  const from = present ? addDays(present.to, 1) : firstDay;
  return from <= today ? {firstDay, from, to: today} : undefined;
}

async function createChain(db: Database): Promise<void> {
  await db.insertInto('dataset').values({source: 'generated', currency: 'USD'}).execute();
  await insertRows(
    db,
    'stores',
    STORES.map(({size, ...store}, index) => ({id: index + 1, ...store})),
  );
  await insertRows(
    db,
    'products',
    PRODUCTS.map(({category, subcategory}, index) => ({id: index + 1, category, subcategory})),
  );
}

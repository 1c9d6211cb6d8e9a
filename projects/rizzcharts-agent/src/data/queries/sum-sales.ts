import {addDays, monthOf, wholeMonth, type DayRange} from '../days';
import type {Database, Tables} from '../schema';
import type {Scope} from './scope';

type Dimension = 'day' | 'month' | 'store_id' | 'product_id';

/**
 * Sums the sales in a scope by one dimension. Whole months come from the monthly roll-up and only
 * the days at either end from the daily one, so the cost does not grow with the number of sales.
 */
export async function sumSales<By extends Dimension>(
  db: Database,
  {period, storeIds, productIds}: Pick<Scope, 'period' | 'storeIds' | 'productIds'>,
  by: By,
): Promise<Map<Tables['daily_sales'][By], number>> {
  const sum = (table: 'daily_sales' | 'monthly_sales', {from, to}: DayRange): Promise<Sum[]> => {
    let query = db
      .selectFrom(table as 'daily_sales')
      .select(eb => [eb.ref<Dimension>(by).as('key'), eb.fn.sum('cents').as('cents')])
      .where(eb =>
        table === 'daily_sales'
          ? eb.between('day', from, to)
          : eb.between('month', monthOf(from), monthOf(to)),
      )
      .groupBy('key');
    if (storeIds) query = query.where('store_id', 'in', storeIds);
    if (productIds) query = query.where('product_id', 'in', productIds);
    return query.execute();
  };

  const months = {
    from: wholeMonth(addDays(period.from, -1), 1).from,
    to: wholeMonth(addDays(period.to, 1), -1).to,
  };
  const ends = [
    {from: period.from, to: addDays(months.from, -1)},
    {from: addDays(months.to, 1), to: period.to},
  ].filter(({from, to}) => from <= to);
  const parts = await Promise.all(
    by === 'day' || months.from > months.to
      ? [sum('daily_sales', period)]
      : [sum('monthly_sales', months), ...ends.map(days => sum('daily_sales', days))],
  );

  const totals = new Map<Sum['key'], number>();
  for (const {key, cents} of parts.flat()) totals.set(key, (totals.get(key) ?? 0) + Number(cents));
  return totals as Map<Tables['daily_sales'][By], number>;
}

interface Sum {
  readonly key: string | number;
  readonly cents: string | number | bigint;
}

import {addDays} from '../data/days';
import {PRODUCTS, STORES} from '../dataset/generated/chain';
import {salesOn} from '../dataset/generated/daily-sales';

export interface Sale {
  readonly day: string;
  readonly store: string;
  readonly region: string;
  readonly state: string;
  readonly category: string;
  readonly subcategory: string;
  readonly cents: number;
}

/** The generated sales of a database that was first opened on `today`, apart from the engine. */
export function salesUpTo(today: string): Sale[] {
  const firstDay = `${Number(today.slice(0, 4)) - 3}-01-01`;
  const sales: Sale[] = [];
  for (let day = firstDay; day <= today; day = addDays(day, 1)) {
    for (const {storeId, productId, cents} of salesOn(day, firstDay)) {
      const {name: store, region, state} = STORES[storeId - 1];
      const {category, subcategory} = PRODUCTS[productId - 1];
      sales.push({day, store, region, state, category, subcategory, cents});
    }
  }
  return sales;
}

/** Gives the revenue in dollars from one month or day to another, both included. */
export function sumsUpTo(today: string) {
  const sales = salesUpTo(today);
  return (from: string, to: string, where: Partial<Sale> = {}): number => {
    const conditions = Object.entries(where) as [keyof Sale, string][];
    const counts = (sale: Sale) =>
      sale.day >= from &&
      sale.day <= `${to}-31` &&
      conditions.every(([key, value]) => sale[key] === value);
    return sales.filter(counts).reduce((sum, sale) => sum + sale.cents, 0) / 100;
  };
}

/** An amount as summaries write it. */
export const dollars = (amount: number) => `$${Math.round(amount).toLocaleString('en-US')}`;

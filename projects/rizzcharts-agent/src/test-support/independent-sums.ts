import Sqlite from 'better-sqlite3';

export interface Sale {
  readonly day: string;
  readonly store: string;
  readonly region: string;
  readonly state: string;
  readonly category: string;
  readonly subcategory: string;
  readonly cents: number;
}

/** Adds up single sales in JavaScript, apart from the agent's queries and roll-ups. */
export function salesIn(databaseFile: string) {
  const db = new Sqlite(databaseFile, {readonly: true});
  const sales = db
    .prepare(
      `select day, stores.name as store, region, state, category, subcategory, cents from sales
       join stores on stores.id = store_id join products on products.id = product_id`,
    )
    .all() as Sale[];
  db.close();

  /** The revenue in dollars from one month to another, both included. */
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

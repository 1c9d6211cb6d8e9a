import Sqlite from 'better-sqlite3';

/** Sums the agent's raw sales, without the rollups and queries that its answers come from. */
export function sumSales(by: string, from: string, to: string, where = 'true') {
  const database = new Sqlite(process.env['E2E_DATABASE'], {readonly: true});
  const rows = database
    .prepare<string[], {name: string; dollars: number}>(
      `select ${by} as name, sum(cents * copies) / 100.0 as dollars from sales
       join products on products.id = product_id join stores on stores.id = store_id
       where substr(day, 1, 7) between ? and ? and ${where} group by 1 order by 2 desc`,
    )
    .all(from, to);
  database.close();
  return rows;
}

/** The month that lies a number of months before this one, as `YYYY-MM`. */
export function monthsAgo(count: number) {
  // On a month's last day, the data already holds all of that month.
  const tomorrow = new Date(Date.now() + 86_400_000);
  const month = Date.UTC(tomorrow.getUTCFullYear(), tomorrow.getUTCMonth() - count);
  return new Date(month).toISOString().slice(0, 7);
}

/** Matches an amount as it is shown, with or without its cents. */
export function amount(dollars: number) {
  const spellings = [0, 2].map(digits =>
    dollars.toLocaleString('en-US', {minimumFractionDigits: digits, maximumFractionDigits: digits}),
  );
  return new RegExp(`\\$(${spellings.join('|')})(?![\\d,.]\\d)`);
}

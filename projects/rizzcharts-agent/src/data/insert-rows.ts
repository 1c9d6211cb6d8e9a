import {CompiledQuery, type Kysely} from 'kysely';

/** Rows a statement. With a dozen columns, this is far below either database's parameter limit. */
const BATCH_SIZE = 500;

/** Inserts any number of rows, which all have the same properties, a batch at a time. */
export async function insertRows<T, Table extends keyof T & string>(
  db: Kysely<T>,
  table: Table,
  rows: readonly {readonly [Column in keyof T[Table]]?: string | number | null}[],
): Promise<void> {
  let statement: CompiledQuery | undefined;
  for (let start = 0; start < rows.length; start += BATCH_SIZE) {
    const batch = rows.slice(start, start + BATCH_SIZE);
    const columns = Object.keys(batch[0]) as (keyof T[Table])[];
    const parameters: unknown[] = [];
    for (const row of batch) for (const column of columns) parameters.push(row[column]);
    // Building the SQL costs more than running it, so batches of one size share it.
    if (statement?.parameters.length !== parameters.length) {
      statement = db
        .insertInto(table)
        .values(batch as never)
        .compile();
    }
    await db.executeQuery(CompiledQuery.raw(statement.sql, parameters));
  }
}

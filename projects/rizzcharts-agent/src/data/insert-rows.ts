import {CompiledQuery, sql, type Kysely, type RawBuilder} from 'kysely';
import {isPostgres} from './dialect';

type Row = Readonly<Record<string, unknown>>;

/** Rows a statement. With a dozen columns, this is below SQLite's limit on parameters. */
const BATCH_SIZE = 2000;

/** Inserts any number of rows, which all have the same properties, in each database's fast way. */
export async function insertRows<T, Table extends keyof T & string>(
  db: Kysely<T>,
  table: Table,
  rows: readonly {readonly [Column in keyof T[Table]]?: string | number | null}[],
): Promise<void> {
  const statementFor = isPostgres(db) ? asJson : asParameters;
  for (let start = 0; start < rows.length; start += BATCH_SIZE) {
    await db.executeQuery(statementFor(db, table, rows.slice(start, start + BATCH_SIZE)));
  }
}

function into(table: string, columns: readonly string[]): RawBuilder<unknown> {
  return sql`insert into ${sql.table(table)} (${sql.join(columns.map(sql.ref))})`;
}

/** PostgreSQL reads one JSON value much faster than it plans thousands of parameters. */
function asJson<T>(db: Kysely<T>, table: string, rows: readonly Row[]): CompiledQuery {
  const columns = Object.keys(rows[0]);
  return sql`${into(table, columns)} select ${sql.join(columns.map(sql.ref))}
    from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`.compile(db);
}

/** The placeholders are repeated as text, since a query builder's node for each value is slow. */
function asParameters<T>(db: Kysely<T>, table: string, rows: readonly Row[]): CompiledQuery {
  const columns = Object.keys(rows[0]);
  const parameters: unknown[] = [];
  for (const row of rows) for (const column of columns) parameters.push(row[column]);
  const placeholders = Array(rows.length).fill(`(${columns.map(() => '?').join()})`);
  const {sql: start} = into(table, columns).compile(db);
  return CompiledQuery.raw(`${start} values ${placeholders.join()}`, parameters);
}

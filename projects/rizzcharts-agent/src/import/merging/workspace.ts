import {join} from 'node:path';
import type {Day, DayRange} from '../../data/days';
import {addDays, dayOf, lengthOf} from '../../data/days';
import {Engine, literal, quoted} from '../../dataset/engine';
import type {Staged} from '../reading/stage-file';

/**
 * Starts an engine that opens files in one folder only, and spills there to keep memory low. One
 * thread needs less CPU time than two, and leaves the other cores to answer questions.
 */
export function openWorkspace(folder: string): Promise<Engine> {
  return Engine.start(connection =>
    connection.run(
      `set threads = 1; set memory_limit = '400MB';
       set temp_directory = ${literal(join(folder, 'spill'))};
       set allowed_directories = [${literal(folder)}]`,
    ),
  );
}

/** Makes staged sales the table `file`. */
export async function load(engine: Engine, {path, columns, names}: Staged): Promise<void> {
  const types = [...columns].map(([name, type]) => {
    // An enum takes less memory than text, and a third of the time to write as Parquet.
    const known = names?.get(name)?.map(literal);
    const stored = known ? `enum(${known})` : type === 'figure' ? 'bigint' : type;
    return `${literal(name)}: ${literal(stored)}`;
  });
  const values = [...columns].map(([name, type]) =>
    type === 'figure'
      ? `(${quoted(name)}::decimal(18, 0) * 0.000001)::decimal(18, 6) as ${quoted(name)}`
      : quoted(name),
  );
  // Without a code, a product's name tells the lines of an order apart.
  if (columns.has('product') && !columns.has('_item')) values.push('product as _item');
  await engine.rows(
    `create table file as select ${values} from read_csv(${literal(path)}, columns = {${types}},
       delim = '\t', quote = '', escape = '', header = false, auto_detect = false, buffer_size = 4000000)`,
  );
}

export async function columnsOf(engine: Engine, table: string): Promise<string[]> {
  return (await engine.rows<[string]>(`describe ${table}`)).map(([name]) => name);
}

/** The SQL for a column of text, which is null if it is not among those present. */
export function orNull(present: readonly string[], name: string): string {
  return present.includes(name) ? quoted(name) : 'null::text';
}

/** How many sales a table has, and their total as decimal text. */
export async function sumUp(engine: Engine, table: string): Promise<{rows: number; total: string}> {
  const [[rows, total]] = await engine.rows<[number, string | null]>(
    `select count(*)::double, sum(revenue)::text from ${table}`,
  );
  return {rows, total: total?.replace(/\.?0*$/, '') ?? '0'};
}

/** The days of a table's sales, apart from the few that are probably mistyped. */
export async function daysOf(
  engine: Engine,
  table: string,
): Promise<{days?: DayRange; far: Day[]}> {
  const counts = await engine.rows<[Day, number]>(
    `select day::text, count(*)::double from ${table} group by day order by day`,
  );
  const rowsIn = (days: typeof counts): number => days.reduce((sum, [, rows]) => sum + rows, 0);
  const all = rowsIn(counts);
  const few = all < 3 ? 0 : Math.max(all < 10 ? 1 : 2, all / 100);
  const soon = addDays(dayOf(), 31);
  let [first, last] = [0, counts.length - 1];
  for (let at = 1; at < counts.length; at++) {
    const gap = lengthOf({from: counts[at - 1][0], to: counts[at][0]});
    const isFar = gap > 3 * 365;
    const isEnd = isFar || (gap > 60 && counts[at][0] > soon);
    // Decades apart, even many rows are more likely a mistake.
    const most = gap > 20 * 365 ? Math.max(few, all / 4) : few;
    if (isFar && rowsIn(counts.slice(0, at)) <= most) first = at;
    else if (isEnd && rowsIn(counts.slice(at)) <= most) last = Math.min(last, at - 1);
  }
  return {
    days: counts.length ? {from: counts[first][0], to: counts[last][0]} : undefined,
    far: counts.filter((_, at) => at < first || at > last).map(([day]) => day),
  };
}

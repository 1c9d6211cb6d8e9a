// Joins the table `file` with the view `earlier`, if there is one, as the view `merged`.
import {overlap, type DayRange} from '../../data/days';
import type {Field, Layout} from '../../dataset/dataset';
import {quoted, type Engine} from '../../dataset/engine';
import type {Change, ImportChoices, Question} from '../preview';
import {columnsOf, orNull, sumUp} from './workspace';

/** What identifies a sale without an id, besides its day and amount. Overlapping files must agree. */
export const coreColumns = [
  '_store',
  'region',
  'category',
  'subcategory',
  '_time',
  '_order',
  '_item',
];

/** What tells sales apart too, where all files of their days have it. */
const extraColumns = ['_store_id', '_city', 'state', 'country', 'channel', '_customer'];

/** The `_import` of sales that the first release stored. Later imports count from 0. */
export const releasedImport = -1;

/** The days of one import, and the columns that identify its rows. */
export interface Span extends DayRange {
  readonly core: readonly string[];
  readonly extra: readonly string[];
}

/** What the next import needs to know of a version. */
export interface History {
  readonly layout: Layout;
  readonly spans: readonly Span[];
}

export interface Merging {
  readonly days: DayRange;
  readonly earlier?: History;
  readonly choices: ImportChoices;
  /** The name of the column of line ids. */
  readonly idColumn?: string;
  /** Whether the file says what became of its orders, so that it may correct their amounts. */
  readonly updatesOrders: boolean;
}

const replace = {name: 'replace', choices: {replace: true}};

function overlapQuestion({from, to}: DayRange): Question {
  const options = [replace, {name: 'separate', choices: {separate: true}}];
  return {code: 'overlap', value: `${from} – ${to}`, options};
}

function idOption(column: string, name: 'order' | 'ignored'): Question['options'][number] {
  return {name, choices: {roles: {[column]: name}}};
}

/** Deletes the rows that repeat another's id and gives their lines, or asks if they differ. */
export async function dropRepeats(
  engine: Engine,
  column: string,
): Promise<{lines: number[]; question?: Question}> {
  const present = await columnsOf(engine, 'file');
  const content = ['_store', 'category', 'subcategory', '_item'].map(name => orNull(present, name));
  await engine.rows(
    `create table repeats as select _id, _line, hash(day, revenue, ${content}) as content from file
     where not _cancelled and _id in (select _id from file group by _id having count(*) > 1)`,
  );
  const [clash] = await engine.rows<[string, number]>(
    `select _id, max(_line) from repeats group by _id having min(content) <> max(content)
     order by 2 limit 1`,
  );
  if (clash) {
    const [value, line] = clash;
    const options = [idOption(column, 'order'), idOption(column, 'ignored')];
    if (present.includes('_order')) options.shift();
    return {lines: [], question: {code: 'repeated_id', column, value, line, options}};
  }
  const lines = await engine.rows<[number]>(
    `delete from file where _line in
       (select _line from repeats qualify _line > min(_line) over (partition by _id))
     returning _line`,
  );
  return {lines: lines.flat().sort((a, b) => a - b)};
}

/** Gives what the file changes, or the question that keeps it from being merged. */
export async function merge(
  engine: Engine,
  merging: Merging,
): Promise<{span: Span; change: Change} | {question: Question}> {
  const {days, earlier, choices} = merging;
  const present = await columnsOf(engine, 'file');
  const candidates = ['_id', ...coreColumns, ...extraColumns].filter(c => present.includes(c));
  const [counts] = await engine.rows<bigint[]>(
    `select ${[...candidates, '*'].map(column => `count(${column})`)} from file`,
  );
  const used = (columns: string[]): string[] => columns.filter(c => counts[candidates.indexOf(c)]);
  const core = used(['_id']).length ? ['_id'] : used(coreColumns);
  const span = {...days, core, extra: used(extraColumns)};
  const added = `file.* exclude (_line, _cancelled), ${earlier?.spans.length ?? 0} as _import`;
  if (!earlier) {
    await engine.rows(`create view merged as select ${added} from file where not _cancelled`);
    const all = await sumUp(engine, 'merged');
    return {span, change: {added: all.rows, corrected: 0, removed: 0, ...all}};
  }

  const sameDays = earlier.spans.filter(other => overlap(other, days));
  const alike = sameDays.filter(other => String(other.core) === String(core));
  const unlike = sameDays.find(other => !alike.includes(other));
  if (unlike && !choices.separate) return {question: overlapQuestion(unlike)};
  const stored = await columnsOf(engine, 'earlier');
  const extra = span.extra.filter(column => alike.every(other => other.extra.includes(column)));
  await engine.rows(
    `create table pairs as
     with olds as (${numbered('earlier', stored, '_row', extra, merging)}),
       news as (${numbered('file', present, '_line', extra, merging)})
     select _row, _line, _cancelled, news._id, (olds.day, olds.store) <> (news.day, news.store) as moved,
       olds.content <> news.content as corrected
     from olds join news using (key, occurrence)`,
  );
  // Exports that each number their rows from 1 would otherwise overwrite one another.
  const [reused] = await engine.rows<[string, number]>(
    'select _id, _line from pairs where moved order by _line limit 1',
  );
  if (reused) {
    const [value, line] = reused;
    const column = merging.idColumn!;
    const options = [idOption(column, 'ignored'), replace];
    return {question: {code: 'reused_id', column, value, line, options}};
  }

  // The first release ignored discounts and refunds, so the same sale may now have another amount.
  const storeOf = (columns: string[]): string => `day::text || ${orNull(columns, '_store')}`;
  const unmatched = await engine.rows(
    `select 1 from earlier anti join pairs using (_row) where _import = ${releasedImport}
       and ${storeOf(stored)} in (select ${storeOf(present)} from file anti join pairs using (_line))
     limit 1`,
  );
  if (unmatched.length && core[0] !== '_id' && !choices.separate) {
    return {question: overlapQuestion(alike[0] ?? days)};
  }

  const kept = stored.filter(name => !present.includes(name) && !/^_(row|import)$/.test(name));
  await engine.rows(
    `create view merged as
     select * exclude (_row) from earlier anti join pairs using (_row)
     union all by name
     select ${[added, ...kept.map(name => `earlier.${quoted(name)}`)]}
     from file left join pairs using (_line) left join earlier using (_row)
     where not file._cancelled`,
  );
  const [[fresh, corrected, removed]] = await engine.rows<number[]>(
    `select (count(*) filter (_row is null and not file._cancelled))::double,
       (count(*) filter (corrected and not file._cancelled))::double,
       (count(_row) filter (file._cancelled::boolean))::double
     from file left join pairs using (_line)`,
  );
  return {span, change: {added: fresh, corrected, removed, ...(await sumUp(engine, 'merged'))}};
}

/** Rows by what identifies them. The nth of some equal rows in one file is the nth in another. */
function numbered(
  table: 'file' | 'earlier',
  present: readonly string[],
  position: string,
  extra: readonly string[],
  {updatesOrders}: Merging,
): string {
  const text = (name: string): string => {
    const value = `coalesce(lower(${orNull(present, name)}), '')`;
    // A product's name may be a number, whose leading zeros a spreadsheet drops.
    return name === '_item' ? `ltrim(${value}, '0')` : value;
  };
  const [id, order] = [orNull(present, '_id'), orNull(present, '_order')];
  const byOrder = `${updatesOrders} and ${order} is not null`;
  const amount = `if(${byOrder}, (revenue < 0)::text, round(revenue, 2)::text)`;
  const content = `concat_ws('\t', day, ${amount}, ${[...coreColumns, ...extra].map(text)})`;
  const isFile = table === 'file';
  const relevant = isFile ? `not _cancelled or ${byOrder}` : 'day in (select day from file)';
  return `select ${position}, ${isFile ? '_cancelled,' : ''} ${id} as _id, day,
      hash(${text('_store')}) as store,
      hash(revenue, ${text('category')}, ${text('subcategory')}) as content,
      md5_number(coalesce(${id}, ${content})) as key,
      row_number() over (partition by key order by ${isFile ? '_cancelled,' : ''} revenue) as occurrence
    from ${table} where ${id} is not null or ${relevant}`;
}

/** The fields of both, each as the later describes it. */
export function mergeLayouts(earlier: Layout | undefined, later: Layout): Layout {
  const both = <T extends Field>(first: readonly T[] = [], second: readonly T[]): T[] => [
    ...new Map([...first, ...second].map(field => [field.key, field])).values(),
  ];
  return {
    currency: later.currency,
    measures: both(earlier?.measures, later.measures),
    dimensions: both(earlier?.dimensions, later.dimensions),
  };
}

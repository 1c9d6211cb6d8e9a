// The heavy half of an import. It needs paths and JSON alone, so another process can run it.
import {join} from 'node:path';
import type {Dataset} from '../dataset/dataset';
import {quoted, type Engine} from '../dataset/engine';
import {openTable, type Table, type TableSource} from './file/table';
import {ImportError} from './import-error';
import {dropRepeats, merge, mergeLayouts, type History} from './merging/merge';
import {columnsOf, daysOf, load, openWorkspace, sumUp} from './merging/workspace';
import {openEarlier, writeVersion} from './merging/write-version';
import {rawNames} from './planning/fields';
import {formulaOf, type Plan} from './planning/plan';
import {faults} from './preview';
import type {ImportProgress, ImportRecord, Notice, Preview, PreviewColumn} from './preview';
import {Stop} from './reading/cells';
import type {Spellings} from './reading/sale-writer';
import {stageFile} from './reading/stage-file';

export {leftOutFile} from './reading/left-out';

/** The latest imported version, with its Parquet file in the job's folder. */
export interface Earlier extends History {
  readonly id: string;
  readonly path: string;
}

export interface ImportJob extends TableSource {
  readonly earlier?: Earlier;
}

/** A version that is ready to be stored. */
export interface Built {
  readonly path: string;
  readonly dataset: Dataset;
  readonly history: History;
  /** The version that it follows. */
  readonly previous?: string;
  readonly record: Omit<ImportRecord, 'id' | 'name' | 'at' | 'by'>;
}

type OnProgress = (progress: ImportProgress) => void;

/** Shows how a file would be read. Throws an `ImportError` if it is no table of sales at all. */
export async function previewSales(job: ImportJob, onProgress?: OnProgress): Promise<Preview> {
  const engine = await openWorkspace(job.folder);
  return (await read(engine, job, onProgress).finally(() => engine.close())).preview;
}

/** Reads a file as `previewSales` does and, unless a question is open, builds the next version. */
export async function buildSales(
  job: ImportJob,
  onProgress?: OnProgress,
): Promise<{preview: Preview; built?: Built}> {
  const engine = await openWorkspace(job.folder);
  try {
    const {preview, history} = await read(engine, job, onProgress);
    const {currency, rows, total, days, change} = preview;
    if (preview.questions.length || !history || !change) return {preview};
    onProgress?.({step: 'writing', rows, fraction: 1});
    const path = join(job.folder, 'version.parquet');
    const dataset = await writeVersion(engine, history.layout, path);
    const leftOut = Object.fromEntries(preview.leftOut.map(({reason, count}) => [reason, count]));
    const replaced = Boolean(job.earlier && job.choices?.replace);
    const record = {currency, rows, total, days, change, leftOut, replaced};
    return {preview, built: {path, dataset, history, previous: job.earlier?.id, record}};
  } finally {
    engine.close();
  }
}

/** Leaves the sales as they would be in the view `merged`, and gives their history if it could. */
async function read(
  engine: Engine,
  job: ImportJob,
  onProgress?: OnProgress,
): Promise<{preview: Preview; history?: History}> {
  const {folder, choices = {}} = job;
  onProgress?.({step: 'opening', rows: 0, fraction: 0});
  const table = await openTable(job);
  const earlier = choices.replace ? undefined : job.earlier;
  if (earlier) await openEarlier(engine, earlier.path);
  const spellings = earlier ? await spellingsIn(engine, earlier) : new Map();
  const file = await stageFile(table, {
    folder,
    choices,
    earlier: earlier?.layout,
    spellings,
    onProgress,
  });
  const {plan, staged} = file;
  const {currency, roles} = plan;
  const questions = [...file.questions];
  const notices: Notice[] = file.assumedCurrency
    ? [{code: 'assumed_currency', value: currency}]
    : [];
  const idColumn = roles.one('id');

  let figures: Pick<Preview, 'rows' | 'total' | 'days' | 'change'> = {rows: 0, total: '0'};
  let history: History | undefined;
  if (staged) {
    await load(engine, staged);
    const repeats = idColumn && (await dropRepeats(engine, idColumn.name));
    for (const line of repeats?.lines ?? []) file.leftOut.add(line, new Stop('repeat', idColumn));
    if (repeats?.question) questions.push(repeats.question);
    const counted = '(from file where not _cancelled)';
    const {days, far} = await daysOf(engine, counted);
    figures = {...(await sumUp(engine, counted)), days};
    for (const value of far.slice(0, 20)) {
      const [[line]] = await engine.rows<[number]>(
        'select min(_line) from file where day = ?::date',
        [value],
      );
      notices.push({code: 'far_date', value, line, column: roles.one('date')?.name});
    }

    onProgress?.({step: 'merging', rows: figures.rows, fraction: 1});
    if (earlier && earlier.layout.currency !== currency) {
      const options = [{name: 'replace', choices: {replace: true}}];
      questions.push({code: 'other_currency', value: earlier.layout.currency, options});
    } else if (days && !repeats?.question) {
      const updatesOrders =
        plan.amounts === 'per_order' ||
        [...roles.all('status', 'cancelled', 'refund', 'returned'), ...plan.kept].length > 0;
      const merged = await merge(engine, {
        days,
        earlier,
        choices,
        idColumn: idColumn?.name,
        updatesOrders,
      });
      if ('question' in merged) {
        questions.push(merged.question);
      } else {
        const layout = mergeLayouts(earlier?.layout, staged.layout);
        history = {layout, spans: [...(earlier?.spans ?? []), merged.span]};
        figures = {...figures, change: merged.change};
        notices.push(...(await partialMeasures(engine, history)));
      }
    }
  }

  const leftOut = file.leftOut.finish();
  const [bad] = leftOut.filter(({reason}) => faults.some(fault => fault === reason));
  if (bad && (!choices.skipBadRows || !figures.rows)) {
    const {line, column, value} = bad.rows[0];
    const options = figures.rows ? [{name: 'skip', choices: {skipBadRows: true}}] : [];
    questions.push({code: 'bad_rows', line, column, value, options});
  }
  if (!figures.rows && !questions.length) {
    throw new ImportError(
      'empty',
      'The file has no sales: each row is cancelled, a total or a note.',
    );
  }
  const {sheet, sheets, encoding} = table;
  const {dates, amounts, discounts} = plan;
  const [decimal] = plan.decimals.values();
  const preview = {
    ...figures,
    currency,
    columns: previewColumns(table, plan),
    formula: formulaOf(plan),
    sheets,
    read: {sheet, encoding: sheet ? undefined : encoding, dates, decimal, amounts, discounts},
    leftOut,
    notices,
    questions,
  };
  return {preview, history};
}

function previewColumns({columns}: Table, {roles, statuses}: Plan): PreviewColumn[] {
  return columns.map(column => {
    const treatments = [...(statuses.get(column) ?? [])].map(([value, handling]) => [
      value,
      handling === 'refunded' ? 'leave_out' : handling,
    ]);
    return {
      name: column.name,
      role: roles.get(column)!,
      samples: column.values.slice(0, 3),
      ...(treatments.length ? {treatments: Object.fromEntries(treatments)} : {}),
    };
  });
}

async function spellingsIn(engine: Engine, {layout}: History): Promise<Spellings> {
  const spellings = new Map<string, string[]>();
  for (const {key} of layout.dimensions) {
    const name = rawNames[key as keyof typeof rawNames] ?? key;
    const values = await engine.rows<[string]>(
      `select distinct ${quoted(name)} from earlier where ${quoted(name)} is not null limit 10000`,
    );
    spellings.set(name, values.flat());
  }
  return spellings;
}

/** A margin or an average price misleads if its measure covers only some of the sales. */
async function partialMeasures(engine: Engine, {layout}: History): Promise<Notice[]> {
  const present = await columnsOf(engine, 'merged');
  const notices: Notice[] = [];
  for (const {key, label} of layout.measures) {
    if (!['profit', 'units'].includes(key) || !present.includes(key)) continue;
    const lacking = await engine.rows(`select 1 from merged where ${key} is null limit 1`);
    if (lacking.length) notices.push({code: 'partial_measure', column: label ?? key});
  }
  return notices;
}

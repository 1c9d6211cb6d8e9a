import {appendFileSync} from 'node:fs';
import {open} from 'node:fs/promises';
import {join} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import type {Layout} from '../../dataset/dataset';
import {readRows, type Table} from '../file/table';
import {fieldsOf} from '../planning/fields';
import {makePlan, type Planned} from '../planning/plan';
import type {ImportChoices, ImportProgress} from '../preview';
import {leftOutFile, LeftOutLog} from './left-out';
import {RowReader} from './row-reader';
import {SaleWriter, type Spellings, type StagedType} from './sale-writer';
import {Sample} from './sample';
import {Totals} from './totals';

/** Sales as a file of tab-separated values. */
export interface Staged {
  readonly path: string;
  readonly columns: ReadonlyMap<string, StagedType>;
  /** All values of some columns of text. */
  readonly names?: ReadonlyMap<string, readonly string[]>;
}

export interface StagedFile extends Planned {
  /** Absent while no column is the date or the amount. */
  readonly staged?: Staged & {readonly layout: Layout};
  readonly leftOut: LeftOutLog;
}

export interface Staging {
  readonly folder: string;
  readonly choices: ImportChoices;
  /** Of the sales that the file adds to. */
  readonly earlier?: Layout;
  readonly spellings: Spellings;
  readonly onProgress?: (progress: ImportProgress) => void;
}

/**
 * Reads a table by the plan that its first rows suggest. If later rows show that plan to be wrong,
 * as 13/01 may after many a 01/02, it reads the table again.
 */
export async function stageFile(table: Table, staging: Staging): Promise<StagedFile> {
  const {folder, choices, earlier, spellings, onProgress} = staging;
  const path = join(folder, 'staged.tsv');
  let planned = makePlan(table, choices, earlier?.currency);
  const sample = new Sample(table, planned.plan.roles);
  let proven: string[] = [];

  for (let reading = 1; ; reading++) {
    const {plan} = planned;
    const {roles} = plan;
    const leftOut = new LeftOutLog(leftOutFile(folder));
    const hasAmount = roles.one('amount') ?? (roles.one('price') && roles.one('quantity'));
    if (!roles.one('date') || !hasAmount) return {...planned, leftOut};

    const fields = fieldsOf(plan, Object.keys(choices.fill ?? {}), earlier);
    const writer = new SaleWriter(plan, fields, choices, spellings);
    const totals = new Totals(new Map(Object.entries(choices.treatments ?? {})), proven);
    const reader = new RowReader(table, plan, choices, {writer, totals, leftOut, sample});
    const file = await open(path, 'w');
    try {
      let count = 0;
      for await (const {rows, text, bytesRead} of readRows(table)) {
        reader.read(rows, text);
        appendFileSync(file.fd, writer.take());
        onProgress?.({
          step: 'reading',
          rows: (count += rows.length),
          fraction: bytesRead / table.bytes,
        });
      }
      reader.finishOrder();
      appendFileSync(file.fd, writer.take());
    } finally {
      await file.close();
    }

    const next = makePlan({...table, sample: sample.rows}, choices, earlier?.currency);
    // Each reading sees all rows, so only a column that comes into use can bring more news.
    if (isDeepStrictEqual([next.plan, totals.found], [plan, proven]) || reading === 4) {
      return {
        ...next,
        plan,
        questions: [...next.questions, ...totals.questions],
        staged: {path, columns: writer.columns, names: writer.names, layout: fields.layout},
        leftOut,
      };
    }
    [planned, proven] = [next, totals.found];
  }
}

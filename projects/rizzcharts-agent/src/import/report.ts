// A preview in English, for the command line.
import {quote} from './import-error';
import {faults} from './preview';
import type {ImportChoices, ImportProgress, LeftOut, Notice, Preview, Question} from './preview';

const steps = {opening: 'Opening', reading: 'Reading', merging: 'Merging', writing: 'Writing'};

const reasons: Record<LeftOut['reason'], (value: string, column: string) => string> = {
  bad_date: value => `${value} is not a date, or is not written like the others`,
  bad_number: (value, column) =>
    `${value} in ${column} is not a number below a trillion, or is not written like the others`,
  no_date: () => 'the date is missing',
  no_amount: (_, column) => `the amount is missing, as ${column} is empty`,
  bad_cells: () => 'a quote is not closed, or the row has more cells than the header',
  other_currency: value => `${value} is in another currency`,
  split_order: value => `the order ${value} has other lines elsewhere; sort the file by order`,
  status: (value, column) => `${column} is ${value}`,
  total: () => 'it is a total',
  note: value => `${value} is a note, with no date or amount`,
  day: value => `its day is ${value}`,
  repeat: () => 'it repeats another row and its id',
};

const notices: Record<Notice['code'], (notice: Notice) => string> = {
  assumed_currency: ({value}) =>
    `The file does not name its currency, so it is taken as ${value}. --currency changes that.`,
  far_date: ({line, value}) =>
    `Line ${line}: ${value} is far from the other dates. The sale is kept, but only a question ` +
    `about that date finds it. Correct it, or add --leave-out-day ${value}.`,
  partial_measure: ({column}) =>
    `Some sales have no ${quote(column)}, so its figures cover only the rest.`,
};

const questions: Record<Question['code'], (value: string, column: string) => string> = {
  sheet: () => 'Which sheet holds the sales?',
  encoding: () => 'The encoding of the text is unclear. Which reading is right?',
  date_column: () => 'Which column is the date?',
  amount_column: () => 'Which column is the amount?',
  date_order: value => `The date ${value} is ambiguous, and no other row settles it.`,
  rewritten_date: value =>
    `A spreadsheet seems to have mixed up the parts of the dates. Which day is ${value}?`,
  decimal_mark: value => `The number ${value} is ambiguous, and no other row settles it.`,
  unit: (value, column) => `Is ${value} in ${column} a number of cents?`,
  currency: () => 'The file does not show its currency. Which is it?',
  discount_kind: (_, column) => `Is ${column} money, or a percentage?`,
  cost_kind: (_, column) => `Is ${column} the cost of one unit, or of the whole row?`,
  discounts: (_, column) => `Is ${column} yet to be taken off the amount?`,
  amounts: (_, column) =>
    `The lines of an order repeat ${column}. Is that the order's amount, or each line's?`,
  status: (value, column) => `Do the rows count whose ${column} is ${value}?`,
  total: value => `Rows labelled ${value} are not the sum of others. Are they totals?`,
  bad_rows: () => 'Some rows cannot be read. Correct them, or leave them out.',
  repeated_id: (value, column) => `The id ${value} in ${column} stands for different sales.`,
  reused_id: value => `The id ${value} was imported before, for another day or store.`,
  other_currency: value => `Earlier imports are in another currency, ${value}.`,
  overlap: value =>
    `An import of ${value} has other columns or amounts, so sales could count twice.`,
};

function count(value: number): string {
  return value.toLocaleString('en');
}

function money(total: string, currency: string): string {
  const digits = {minimumFractionDigits: 2, maximumFractionDigits: 6};
  return `${new Intl.NumberFormat('en', digits).format(total as `${number}`)} ${currency}`;
}

export function describeProgress({step, rows, fraction}: ImportProgress): string {
  return step === 'reading'
    ? `Reading: ${count(rows)} rows (${Math.floor(100 * fraction)}%)`
    : steps[step];
}

/** How the file was read: what a user can check it by. */
export function describePreview(preview: Preview): string {
  const {columns, rows, days, total, currency, change} = preview;
  const used = columns.filter(({role}) => role !== 'ignored' && role !== 'personal');
  const personal = columns.filter(({role}) => role === 'personal').map(({name}) => quote(name));
  return [
    preview.sheets.length > 1 && `Sheet: ${quote(preview.read.sheet)}, of ${preview.sheets.length}`,
    ![undefined, 'utf-8'].includes(preview.read.encoding) && `Encoding: ${preview.read.encoding}`,
    `Columns: ${used.map(({name, role}) => `${role}=${quote(name)}`).join(', ')}`,
    personal.length &&
      `Left out as personal, unless --column dimension=… keeps them: ${personal.join(', ')}`,
    days && `Revenue is ${preview.formula}.`,
    ...preview.leftOut.map(describeLeftOut),
    ...preview.notices.map(notice => notices[notice.code](notice)),
    days &&
      `Read ${count(rows)} sales worth ${money(total, currency)} from ${days.from} to ${days.to}` +
        (change
          ? `: ${count(change.added)} new, ${count(change.corrected)} corrected, ` +
            `${count(rows - change.added - change.corrected)} already there.`
          : '.'),
    change?.removed && `Stored sales that are now cancelled: ${count(change.removed)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeStored({change, currency}: Preview): string {
  return `The database now holds ${count(change!.rows)} sales worth ${money(change!.total, currency)}.`;
}

function describeLeftOut({reason, count: all, rows}: LeftOut): string {
  const isFault = faults.some(fault => fault === reason);
  const shown = rows.slice(0, isFault ? 10 : 3);
  return [
    `${isFault ? 'Rows that cannot be read' : 'Rows left out'}: ${count(all)}`,
    ...shown.map(
      row => `  Line ${row.line}: ${reasons[reason](quote(row.value), quote(row.column))}.`,
    ),
    ...(all > shown.length ? ['  …'] : []),
  ].join('\n');
}

/** Each open question, with the options that answer it. */
export function describeQuestions(preview: Preview): string {
  return preview.questions
    .flatMap(({code, line, value, column, options}) => [
      `${line ? `Line ${line}: ` : ''}${questions[code](quote(value), quote(column))}`,
      ...options.map(
        ({choices, reading}) => `  ${flagOf(choices)}${reading ? ` for ${reading}` : ''}`,
      ),
    ])
    .join('\n');
}

function flagOf({roles = {}, treatments = {}, ...others}: ImportChoices): string {
  return [
    ...Object.entries(roles).map(([name, role]) => `--column ${role}=${JSON.stringify(name)}`),
    ...Object.entries(treatments).map(([name, what]) => `--rows ${JSON.stringify(name)}=${what}`),
    ...Object.entries(others).map(([name, value]) => {
      const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
      return value === true
        ? flag
        : `${flag} ${/^\w+$/.test(String(value)) ? value : quote(String(value))}`;
    }),
  ].join(' ');
}

import type {Change, Evidence, Notice, Question, Reason, Role} from '../contract';
import type {Trouble} from '../data-client';
import type {Activity} from '../draft';
import {Formats} from './formats';

/** A sentence for each code, given the place in the file that it is about. */
export type Sentences<Code extends string> = Record<Code, (about: Evidence) => string>;

const format = new Formats('en-US');
const some = (count: number, noun: string): string =>
  `${format.count(count)} ${noun}${count === 1 ? '' : 's'}`;

const roles: Record<Role, string> = {
  date: 'Date',
  time: 'Time of day',
  amount: 'Amount',
  price: 'Unit price',
  quantity: 'Quantity',
  discount: 'Discount (money)',
  discount_rate: 'Discount (rate)',
  refund: 'Refund',
  deduction: 'Further deduction (money)',
  deduction_rate: 'Further deduction (rate)',
  returned: 'Returned units',
  cost: 'Cost',
  unit_cost: 'Unit cost',
  profit: 'Profit',
  currency: 'Currency',
  id: 'Line ID',
  order: 'Order',
  item: 'Product code',
  store: 'Store',
  store_id: 'Store ID',
  city: 'City',
  state: 'State',
  region: 'Region',
  country: 'Country',
  lat: 'Latitude',
  lng: 'Longitude',
  category: 'Category',
  subcategory: 'Sub-category',
  product: 'Product',
  channel: 'Channel',
  customer: 'Customer',
  customer_id: 'Customer ID',
  status: 'Status',
  cancelled: 'Cancelled if filled in',
  dimension: 'Label to group by',
  sum: 'Number to add up',
  average: 'Number to average',
  personal: 'Personal: left out',
  ignored: 'Left out',
};

const questions: Sentences<Question['code']> = {
  sheet: () => 'Which sheet holds the sales?',
  encoding: () => 'The encoding of the text is unclear. Which reading is right?',
  date_column: () => 'Which column holds the date of a sale?',
  amount_column: () => 'Which column holds the amount of a sale?',
  date_order: ({value}) => `Which date is “${value}”?`,
  rewritten_date: ({value}) =>
    `A spreadsheet seems to have mixed up the parts of the dates. Which date is “${value}”?`,
  decimal_mark: ({value}) => `Which number is “${value}”?`,
  unit: ({column, value}) => `Is “${value}” under “${column}” a number of cents?`,
  currency: () => 'Which currency are the amounts in?',
  discount_kind: ({column}) => `Is “${column}” money, or a rate?`,
  cost_kind: ({column}) => `Is “${column}” the cost of one unit, or of the whole row?`,
  discounts: ({column}) => `Has “${column}” been taken off the amounts?`,
  amounts: ({column}) => `The lines of an order repeat “${column}”. What is it the amount of?`,
  status: ({column, value}) => `Do the rows with “${value}” under “${column}” count as sales?`,
  total: ({value}) => `Is the row “${value}” a sale? It may be a total of other rows.`,
  bad_rows: () => 'Some rows cannot be read. They are listed below.',
  repeated_id: ({column, value}) =>
    `“${value}” under “${column}” stands for several sales. What is that column?`,
  reused_id: ({column, value}) =>
    `“${value}” under “${column}” was imported before, for another day or store. What should happen?`,
  other_currency: ({value}) => `The earlier imports are in ${value}, so this file cannot be added.`,
  overlap: ({value}) =>
    `${value ? `“${value}”` : 'An earlier import'} covers the same days with other columns, so sales could count twice.`,
};

const reasons: Record<Reason, string> = {
  bad_date: 'The date cannot be read',
  bad_number: 'A number cannot be read',
  no_date: 'No date',
  no_amount: 'No amount',
  bad_cells: 'Too many cells, or a quote that is not closed',
  other_currency: 'In another currency',
  split_order: 'Apart from the rest of its order',
  status: 'Cancelled, failed or otherwise not a sale',
  total: 'A total of other rows',
  note: 'A note, with no date and no amount',
  repeat: 'A repeat of another row',
  day: 'On a day that you left out',
};

const notices: Sentences<Notice['code']> = {
  assumed_currency: ({value}) =>
    `The file does not name its currency. It is read as ${value}, which you can change below.`,
  far_date: ({value = '', line}) =>
    `${format.day(value)}${line ? `, on line ${line},` : ''} is far from the other dates.`,
  partial_measure: ({column}) => `Some sales have no “${column}”. Its figures cover only the rest.`,
};

const troubles: Sentences<Trouble['code']> = {
  no_file: () => 'The file cannot be opened. If it has changed or moved, choose it again.',
  empty: () => 'No sales were found in this file.',
  no_header: () => 'The file has no header row. Add one that names its columns.',
  too_large: ({value}) =>
    `The file is over the limit${value ? ` of ${format.bytes(+value)}` : ''}. Split it, and import the parts in turn.`,
  too_large_unzipped: ({value = ''}) =>
    `Once unzipped, the workbook is over the limit of ${format.bytes(+value)}. Save it as CSV.`,
  too_many_columns: () => 'The file has too many columns. Delete those that you do not need.',
  long_row: ({line}) =>
    `${line ? `Line ${line}` : 'A row'} is too long. It may have a quote that is not closed.`,
  uncalculated: ({line}) =>
    `A formula in row ${line} has no saved value. Open the workbook in Excel, and save it again.`,
  not_a_table: () => 'This is neither CSV nor an .xlsx workbook that opens. Save it as one.',
  encoding: ({value}) => `The file is not text in ${value}. Choose its encoding.`,
  bad_choice: ({value}) => `“${value}” does not fit this file. Reset your corrections.`,
  changed: () => 'Someone else has changed the data meanwhile. Look again before you go on.',
  forbidden: () => 'You cannot change the data. Ask whoever runs RizzCharts for that right.',
  expired: () => 'The agent no longer has the file.',
  failed: () => 'Something went wrong in the agent.',
  unreachable: () => 'The agent cannot be reached.',
  signed_out: () => 'Sign in again to go on.',
  busy: () => 'There have been too many requests. Try again in a minute.',
  several_files: () => 'Bring one file at a time. Each can add to the ones before it.',
};

const steps: Record<Activity['step'], string> = {
  sending: 'Uploading…',
  waiting: 'Waiting for other imports…',
  opening: 'Opening the file…',
  reading: 'Reading…',
  merging: 'Comparing with earlier imports…',
  writing: 'Writing…',
  storing: 'Storing…',
};

/** By the name of an option, where that is no column, sheet or currency. */
const options: Record<string, string> = {
  dmy: 'Day first',
  mdy: 'Month first',
  ymd: 'Year first',
  ydm: 'Swap day and month back',
  was_dmy: 'Turn the year back into the day',
  was_mdy: 'Turn the year back into the month',
  point: 'Decimal point',
  comma: 'Decimal comma',
  discount: 'Money',
  discount_rate: 'A rate',
  unit_cost: 'One unit',
  cost: 'The whole row',
  included: 'Already taken off',
  subtract: 'Subtract from the sales',
  deduction_rate: 'Subtract as a rate',
  returned: 'Subtract as returned units',
  instead: 'Subtract in place of the other column',
  cents: 'Yes, cents',
  whole: 'No, as written',
  per_order: 'The whole order',
  per_line: 'Each line',
  count: 'Count as sales',
  leave_out: 'Leave out',
  skip: 'Leave those rows out',
  order: 'The number of the order',
  ignored: 'Ignore that column',
  replace: 'Replace the earlier imports',
  separate: 'These are other sales: add them',
};

/** The Data page's words in English. */
export const english = {
  format,
  roles,
  questions,
  reasons,
  notices,
  troubles,
  steps,
  options,
  rows: (count: number) => some(count, 'row'),
  line: (line: number) => `Line ${line}`,
  cancel: 'Cancel',
  retry: 'Try again',

  bring: 'Bring your own sales',
  bringHint:
    'Drop a CSV or Excel file here, or anywhere on a chat. You see how it is read before anything changes.',
  chooseFile: 'Choose a file',
  needs: (limit: string) =>
    `It needs a date and an amount, or a quantity and a price. Up to ${limit}.`,
  readOnly: 'Only the users whom the operator has named can change the data.',

  inUse: 'In use',
  generated: 'Generated sales',
  generatedHint: 'Made-up figures to try things on',
  imported: 'Imported sales',
  useGenerated: 'Return to the generated sales',
  useImported: 'Use the imported sales',
  nowInUse: (name: string) => `Now in use: ${name}`,

  imports: 'Imports',
  unnamed: 'Earlier sales',
  superseded: 'Replaced by a later import',
  leftOutCount: (count: number) => `${format.count(count)} left out`,
  undo: 'Undo',
  undoFile: (name: string) => `Undo “${name}”`,
  undoWarning: 'The sales go back to what they were before this import, for everyone.',
  confirmUndo: 'Undo the import',
  keep: 'Keep it',
  undone: (name: string) => `“${name}” is undone`,

  done: (name: string) => `“${name}” is imported`,
  openOverview: 'Open the overview',
  orAsk: 'Or start with a question',

  previewHint: 'Nothing has changed yet',
  total: 'Total',
  sales: 'Rows to import',
  days: 'Days',
  currency: 'Currency',
  noRowsLeftOut: 'None left out',
  leaveOutDay: 'Leave that day out',
  openQuestions: (count: number) => `${some(count, 'question')} to answer`,
  allAnswered: 'All questions are answered',
  noOptions: 'Correct the columns or the settings below, or else the file itself.',
  otherCurrency: 'Another currency',
  choose: 'Choose…',

  reading: 'How it is read',
  reset: 'Reset corrections',
  settings: {
    sheet: 'Sheet',
    encoding: 'Encoding',
    dates: 'Dates',
    decimal: 'Numbers',
    discounts: 'Discounts',
    amounts: 'A repeated amount is for',
  },

  columns: 'Columns',
  columnsHint: 'You can ask about every column that is kept.',
  column: 'Column',
  role: 'Role',
  roleOf: (column: string) => `Role of ${column}`,
  rowsWith: (column: string, value: string) => `Rows with ${value} under ${column}`,
  blank: '(blank)',
  personalHint: 'To keep it, give it another role.',
  roleGroups: {
    sale: 'The sale',
    what: 'What was sold, and to whom',
    where: 'Where',
    other: 'Anything else',
  },

  leftOut: 'Rows left out',
  lineHeader: 'Line',
  value: 'Value',
  firstOnly: (count: number) => `These are the first ${count}. The download has them all.`,
  download: 'Download the list',

  earlier: 'Earlier imports',
  add: 'Add to them',
  replace: 'Replace them',
  changed: ({added, corrected, removed}: Change) =>
    `${some(added, 'row')} added, ${format.count(corrected)} corrected and ${format.count(removed)} removed.`,
  afterwards: ({rows, total}: Change, currency: string) =>
    `Afterwards: ${some(rows, 'row')}, with ${format.money(total, currency)} in all.`,

  privacy: 'What a model’s provider is sent',
  noModel: 'Nothing, since no language model is in use. With one, its provider is sent',
  withModel: (model: string) => `The provider of ${model} is sent`,
  sent: 'questions, the names of the columns that are kept, some of their values, and the figures of each answer. It is never sent the file, or a column that is left out.',

  import: 'Import',
  discard: 'Discard',
  progress: 'Progress',
};

import type {CsvRow} from '../file/csv-file';
import type {Table} from '../file/table';
import type {Plan} from '../planning/plan';
import type {Handling} from '../planning/statuses';
import type {ImportChoices} from '../preview';
import {wordsOf} from '../words/headers';
import {statusMeaning, totalLabels, unset} from '../words/statuses';
import {attempt, checkCurrency, codeReader, momentReader, reader, Stop, type Reader} from './cells';
import {detached, remembering, tidy, type Column} from './column';
import {canBeDate, splitTime} from './dates';
import type {LeftOutLog} from './left-out';
import {asRefund, MoneyReader, type Money} from './money';
import {cent, divide, isNumber} from './numbers';
import type {SaleWriter} from './sale-writer';
import type {Sample} from './sample';
import {findLabel, findOrderRow, type Label, type Totals} from './totals';

/** How many orders are remembered, to notice one whose lines are not together. */
const mostOrders = 500_000;

/** What a row's statuses say. A `Stop` beside `refunded` holds unless its figures show a refund. */
interface Verdict {
  readonly handling: Handling;
  readonly stop: Stop;
}

/** Sorts a file's rows into sales, which it writes, and rows that are left out. */
export class RowReader {
  readonly #money: MoneyReader;
  readonly #moment: ReturnType<typeof momentReader>;
  readonly #orderOf: Reader<string>;
  readonly #checkCurrency: Reader<unknown>;
  readonly #verdicts: Reader<Verdict | undefined>[];
  readonly #date: Column;
  /** The columns in which a label is never a name. */
  readonly #keys: Column[];
  readonly #names: Column[];
  readonly #summed: Column[];
  readonly #unfilled: Column[];
  readonly #ordersSeen = new Set<string>();
  readonly #datePart = remembering(cell => splitTime(tidy(cell)).date);
  #lines: CsvRow[] = [];
  #order = '';

  constructor(
    private readonly table: Table,
    private readonly plan: Plan,
    private readonly choices: ImportChoices,
    private readonly to: {writer: SaleWriter; totals: Totals; leftOut: LeftOutLog; sample: Sample},
  ) {
    const {roles} = plan;
    const currency = roles.one('currency');
    this.#money = new MoneyReader(plan);
    this.#moment = momentReader(plan);
    this.#orderOf = codeReader(roles.one('order'));
    this.#checkCurrency = reader(currency, true, mark => checkCurrency(plan, mark, currency!));
    this.#verdicts = roles.all('status', 'cancelled').map(column =>
      reader(column, undefined, (text): Verdict => {
        const whenSet =
          statusMeaning(wordsOf(column.name)) === 'refunded' ? 'refunded' : 'leave_out';
        const flag = unset.test(text) ? 'count' : whenSet;
        const known = plan.statuses.get(column);
        const handling = known ? (known.get(text) ?? 'count') : flag;
        return {handling, stop: new Stop('status', column, text)};
      }),
    );
    this.#date = roles.one('date')!;
    this.#keys = roles.all('date', 'order');
    this.#names = roles.all(
      ...(['store', 'city', 'state', 'region', 'country', 'category', 'subcategory'] as const),
      ...(['product', 'item', 'channel', 'customer', 'order', 'id', 'dimension'] as const),
    );
    this.#summed = roles.all('store', 'category', 'product');
    this.#unfilled = table.columns.filter(column => !column.values.length);
  }

  /** Reads the rows of some text, and writes the sales that they complete. */
  read(rows: readonly CsvRow[], text: string): void {
    const mayHaveLabels = totalLabels.any.test(text);
    for (const row of rows) {
      const stop = this.#screen(row, mayHaveLabels);
      if (!stop) this.#gather(row);
      // An open quote swallows the lines after it, and each is lost.
      const lines = row.misquoted ? row.cells.join('').trim().split('\n').length : 1;
      for (let at = 0; stop && at < lines; at++) this.to.leftOut.add(row.line + at, stop);
    }
  }

  /** Stops a row that is broken, or that is no sale: a total, a heading or a footnote. */
  #screen({cells, line, misquoted}: CsvRow, mayHaveLabels: boolean): Stop | undefined {
    const {columns} = this.table;
    if (misquoted || this.#spills(cells)) return new Stop('bad_cells');
    for (const column of this.#unfilled) if (cells[column.index]) column.note(cells);
    const amount = attempt(() => this.#money.stated(cells));
    const date = cells[this.#date.index] ?? '';
    const isNamed = this.#isNamed(cells);

    const inKey = mayHaveLabels && findLabel(cells, this.#keys);
    if (inKey) return new Stop('total', undefined, inKey.value);
    const isDated = /\d/.test(date);
    const order = this.#orderOf(cells);
    // A row without a digit, such as one of units, can at most name another line of an order.
    const mayBeLine = amount === undefined && (!order || order === this.#order);
    if (!isDated && !mayBeLine && !/\p{Nd}/u.test(cells.join(''))) {
      return this.#note(cells);
    }
    if (isDated || order) {
      const isFootnote = amount === undefined && !isNamed && !canBeDate(tidy(date));
      if (isFootnote) return new Stop('note', this.#date, tidy(date));
      // "2,record(s) downloaded" is no order.
      if (!isDated && amount === undefined && order !== this.#order && /\s/.test(order)) {
        return this.#note(cells);
      }
      const label =
        (mayHaveLabels && findLabel(cells, this.#names)) ||
        (order ? undefined : this.#gap(cells, isNamed));
      const isTotal = this.to.totals.add(typeof amount === 'bigint' ? amount : 0n, line, label);
      const column = isTotal ? columns.find(({name}) => name === label?.column) : undefined;
      return isTotal ? new Stop('total', column, label?.value) : undefined;
    }
    const label = findLabel(cells, columns);
    const continues = this.#order && isNamed && !label?.plain;
    // "Colgate Total" stands where its order's first line has a name too. "Total for Ann" does not.
    const above = columns.find(({name}) => name === label?.column);
    if (label && !(continues && this.#lines[0].cells[above!.index]?.trim())) {
      return new Stop('total', undefined, label.value);
    }
    if (amount === undefined) {
      const isLine = continues && this.plan.amounts === 'per_order';
      return isLine ? undefined : this.#note(cells);
    }
    if (amount instanceof Stop) return undefined;
    if (!isNamed && this.to.totals.matches(amount)) return new Stop('total');
    this.to.totals.add(amount, line);
    return undefined;
  }

  /** A row without a date and an amount is a note, unless it has them under other columns. */
  #note(cells: readonly string[]): Stop {
    const texts = cells.map(tidy).filter(Boolean);
    const isShifted = texts.some(canBeDate) && texts.filter(isNumber).length > 1;
    return isShifted ? new Stop('no_date', this.#date) : new Stop('note', undefined, texts[0]);
  }

  /** A total may have no label, and only lack the names of what it sums up. */
  #gap(cells: readonly string[], isNamed: boolean): Label | undefined {
    if (!isNamed) return this.#names.length ? {value: '', plain: false} : undefined;
    const lacking = this.#summed.find(({index}) => !cells[index]);
    return lacking && {value: `(no ${lacking.name})`, plain: false};
  }

  /** Some programs end every row with a delimiter. On one row alone, a value has spilled over. */
  #spills(cells: readonly string[]): boolean {
    const width = this.table.columns.length;
    if (cells.length <= width) return false;
    return cells.length !== this.table.narrowest || cells.slice(width).some(cell => cell.trim());
  }

  #gather(row: CsvRow): void {
    const {cells} = row;
    const order = this.#orderOf(cells);
    const continues =
      this.#order &&
      (order ? order === this.#order : !this.#dateOf(row) && this.#isNamed(cells)) &&
      sameDay(this.#dateOf(row), this.#dateOf(this.#lines[0]));
    if (!continues) {
      this.finishOrder();
      this.#order = order;
    }
    if (this.#order) return void this.#lines.push(row);
    this.to.sample.offer([row]);
    this.#sell([row]);
  }

  #dateOf({cells}: CsvRow): string {
    return this.#datePart(cells[this.#date.index] ?? '');
  }

  #isNamed(cells: readonly string[]): boolean {
    return this.#names.some(({index}) => cells[index]?.trim());
  }

  /** Writes the lines that have been gathered. The file's last order needs a call of its own. */
  finishOrder(): void {
    const lines = this.#lines;
    if (!lines.length) return;
    this.#lines = [];
    this.to.sample.offer(lines);
    const perOrder = this.plan.amounts === 'per_order';
    if (perOrder && lines.length > 1) lines.sort((a, b) => filled(b) - filled(a));
    for (let at = 1; at < lines.length; at++) {
      const {cells} = lines[at];
      for (const {index} of this.plan.carried) {
        if (!cells[index]?.trim()) cells[index] = lines[0].cells[index];
      }
    }
    if (this.plan.hasOrderRows) this.#dropOrderRow(lines);
    if (!perOrder) return lines.forEach(line => this.#sell([line]));

    const key = `${this.#order}\t${this.#dateOf(lines[0])}`;
    if (this.#ordersSeen.has(key)) {
      const stop = new Stop('split_order', this.plan.roles.one('order'), this.#order);
      return lines.forEach(({line}) => this.to.leftOut.add(line, stop));
    }
    if (this.#ordersSeen.size < mostOrders) this.#ordersSeen.add(detached(key));
    this.#sell(lines);
  }

  /** Leaves out the line that sums up its order. What it alone has, such as postage, moves on. */
  #dropOrderRow(lines: CsvRow[]): void {
    const {roles} = this.plan;
    const at = findOrderRow(
      lines.map(({cells}) => cells),
      roles.all('product', 'item'),
    );
    if (at < 0) return;
    const [whole] = lines.splice(at, 1);
    this.to.leftOut.add(whole.line, new Stop('total'));
    for (const {index} of roles.all('sum')) {
      if (!lines.some(({cells}) => tidy(cells[index]))) lines[0].cells[index] = whole.cells[index];
    }
  }

  /** Writes the lines that share one amount. */
  #sell(lines: readonly CsvRow[]): void {
    const figures = attempt(() => this.#money.of(lines.map(({cells}) => cells)));
    lines.forEach(({line, cells}, at) => {
      const found = figures instanceof Stop ? figures : figures[at];
      const {stop, subtracts} = this.#judge(cells, found instanceof Stop ? undefined : found);
      const fault = attempt(() => {
        const {day, time} = this.#moment(cells);
        if (this.choices.leaveOutDays?.includes(day)) throw new Stop('day', this.#date, day);
        if (found instanceof Stop) throw found;
        this.#checkCurrency(cells);
        let money = subtracts ? asRefund(found) : found;
        if (this.choices.round) money = {...money, revenue: divide(money.revenue, 1n, cent)};
        const head = at ? lines[0].cells : undefined;
        this.to.writer.write({line, cells, day, time, money, cancelled: !!stop, head});
      });
      if (stop) this.to.leftOut.add(line, stop);
      else if (fault instanceof Stop) this.to.leftOut.add(line, fault);
    });
  }

  #judge(cells: readonly string[], money?: Money): {stop?: Stop; subtracts?: boolean} {
    const isNegative = money && money.revenue < 0n;
    let subtracts = false;
    for (const read of this.#verdicts) {
      const {handling, stop} = read(cells) ?? {};
      if (handling === 'leave_out') return {stop};
      if (handling === 'refunded' && !isNegative && !money?.partlyRefunded) return {stop};
      subtracts ||= handling === 'subtract';
    }
    if (!this.plan.hasSpending || !money || isNegative === subtracts) return {subtracts};
    const amount = this.plan.roles.one('amount');
    return {stop: new Stop('status', amount, tidy(cells[amount?.index ?? -1]))};
  }
}

function sameDay(a: string, b: string): boolean {
  return !a || !b || a === b;
}

function filled({cells}: CsvRow): number {
  return cells.filter(Boolean).length;
}

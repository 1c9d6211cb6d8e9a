import type {Evidence, Question, Treatment} from '../preview';
import {totalLabels} from '../words/statuses';
import {detached, tidy, type Column} from './column';
import {abs, cent} from './numbers';

/** A dated row's claim to sum up others. One that is not `plain` may be a name: "Colgate Total". */
export interface Label extends Evidence {
  readonly value: string;
  readonly plain: boolean;
}

interface Tally extends Label {
  rows: number;
  /** The rows that equal the sum of those above, and whether one sums more than a single row. */
  matches: number;
  sumsSeveral: boolean;
  amount: bigint;
}

export function findLabel(cells: readonly string[], columns: readonly Column[]): Label | undefined {
  for (const column of columns) {
    if (!totalLabels.any.test(cells[column.index] ?? '')) continue;
    const value = tidy(cells[column.index]);
    if (totalLabels.alone.test(value)) return {column: column.name, value, plain: true};
    const [, before, after] = totalLabels.named.exec(value) ?? [];
    const name = before ?? after;
    if (name) return {column: column.name, value, plain: columns.some(other => other.has(name))};
  }
  return undefined;
}

/** Which of an order's lines has no product, where others have one. Otherwise -1. */
export function findOrderRow(
  lines: readonly (readonly string[])[],
  products: readonly Column[],
): number {
  const named = lines.map(cells => products.some(({index}) => tidy(cells[index])));
  return named.includes(true) ? named.indexOf(false) : -1;
}

/** Checks the rows that look like totals against the sums of the other rows. */
export class Totals {
  #sum = 0n;
  #rows = 0;
  /** The sum and the count of rows at each place where a total's run could start. */
  readonly #starts = new Map([[0n, 0]]);
  readonly #tallies = new Map<string, Tally>();

  constructor(
    private readonly chosen: ReadonlyMap<string, Treatment>,
    /** The labels that an earlier reading showed to be totals, though not plain. */
    private readonly proven: readonly string[],
  ) {}

  /** Whether an amount is the sum of the rows since the start, or since some total. */
  matches(amount: bigint): boolean {
    return amount !== 0n && this.#starts.has(this.#sum - amount);
  }

  /** Takes note of a dated row, and says whether to leave it out. */
  add(amount: bigint, line: number, label?: Label): boolean {
    const isTotal = label && this.#judge(amount, line, label);
    if (label && (isTotal || this.matches(amount))) {
      this.#starts.set(this.#sum, this.#rows);
    } else {
      this.#sum += amount;
      this.#rows++;
    }
    return Boolean(isTotal);
  }

  #judge(amount: bigint, line: number, label: Label): boolean {
    const chosen = this.chosen.get(label.value);
    if (chosen) return chosen === 'leave_out';
    let tally = this.#tallies.get(label.value);
    if (!tally) {
      const value = detached(label.value);
      tally = {...label, value, line, rows: 0, matches: 0, sumsSeveral: false, amount: 0n};
      this.#tallies.set(value, tally);
    }
    tally.rows++;
    tally.amount += amount;
    if (this.matches(amount)) {
      tally.matches++;
      tally.sumsSeveral ||= this.#rows - this.#starts.get(this.#sum - amount)! > 1;
    }
    return label.plain || this.proven.includes(label.value);
  }

  /** The labels that are not plain, but whose every row is the sum of those above it. */
  get found(): string[] {
    return [...this.#tallies.values()]
      .filter(({plain, rows, matches, sumsSeveral}) => !plain && matches === rows && sumsSeveral)
      .map(({value}) => value);
  }

  /** Asks about the plain labels whose rows add up to nothing in the file. */
  get questions(): Question[] {
    const unproven = [...this.#tallies.values()].filter(t => t.plain && t.matches < t.rows);
    // Totals that stand above their rows, or are rounded, still add up to the whole.
    const isWhole = (tallies: readonly Tally[]): boolean =>
      abs(tallies.reduce((sum, {amount}) => sum + amount, -this.#sum)) <=
      cent * BigInt(tallies.reduce((count, {rows}) => count + rows, 0));
    const open = unproven.filter(tally => !isWhole([tally]));
    if (isWhole(open)) return [];
    return open.slice(0, 20).map(({line, column, value}) => ({
      code: 'total',
      line,
      column,
      value,
      options: (['leave_out', 'count'] as const).map(name => ({
        name,
        choices: {treatments: {[value]: name}},
      })),
    }));
  }
}

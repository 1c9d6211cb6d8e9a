import type {Day} from '../../data/days';
import type {Plan} from '../planning/plan';
import {rateRoles} from '../planning/roles';
import type {Reason} from '../preview';
import {scaleOf} from '../words/headers';
import {remembering, tidy, type Column} from './column';
import {currenciesOf} from './currency';
import {readDate, splitTime} from './dates';
import {markOf, one, readNumber, readPlain} from './numbers';

/** Gives one value of a row. */
export type Reader<T> = (cells: readonly string[]) => T;

/** Why a row is left out. It is no `Error`, since a file can have millions and a stack is slow. */
export class Stop {
  readonly column?: string;

  constructor(
    readonly reason: Reason,
    column?: Column,
    readonly value?: string,
  ) {
    this.column = column?.name;
  }
}

/** Gives the `Stop` that a reading throws, in place of its result. */
export function attempt<T>(read: () => T): T | Stop {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Stop) return thrown;
    throw thrown;
  }
}

/** Reads a column's tidy text through `read`, or gives `blank` where there is none. */
export function reader<T, Blank>(
  column: Column | undefined,
  blank: Blank,
  read: (text: string) => T,
): Reader<T | Blank> {
  if (!column) return () => blank;
  const value = remembering(cell => {
    const text = column.add(tidy(cell));
    return text ? read(text) : blank;
  });
  return cells => (cells[column.index] ? value(cells[column.index]) : blank);
}

/** Reads an identifier, without the leading zeros that a spreadsheet would drop. */
export function codeReader(column: Column | undefined): Reader<string> {
  if (!column) return () => '';
  const code = remembering(cell => tidy(cell).replace(/^0+(?=\d+$)/, ''));
  return cells => code(cells[column.index] ?? '');
}

/** Throws a `Stop` for what is no number, or is money of another currency. */
export function numberReader(plan: Plan, column: Column | undefined): Reader<bigint | undefined> {
  if (!column) return () => undefined;
  const way = plan.decimals.get(column) ?? [...plan.decimals.values()][0];
  const role = plan.roles.get(column)!;
  const isRate = role === 'average' || rateRoles.includes(role);
  const isPaid = [...plan.paid, ...plan.kept, ...plan.extras].includes(column);
  const isMoney = isPaid || (!isRate && !['sum', 'quantity', 'returned'].includes(role));
  const [times, per] = isMoney
    ? scaleOf(column.name, plan.unit)
    : [1n, plan.percents.includes(column) ? 100n : 1n];
  const isScaled = times !== per;
  const hasPercents = rateRoles.includes(role) && column.values.some(text => markOf(text) === '%');
  // Among the likes of 20%, a bare 0.1 may be a tenth or a thousandth.
  const isUnclear = (text: string, value: bigint): boolean =>
    hasPercents && value > 0n && value <= one && !markOf(text);
  const read = reader(column, undefined, text => {
    const value = readNumber(text, way);
    const mark = isRate ? '' : markOf(text);
    if (value === undefined || mark === '%' || isUnclear(text, value)) {
      throw new Stop('bad_number', column, column.add(text, true));
    }
    if (mark && isMoney) checkCurrency(plan, mark, column, text);
    return isScaled ? (value * times) / per : value;
  });
  if (isScaled) return read;
  return cells =>
    (column.isFull ? readPlain(cells[column.index] ?? '', way) : undefined) ?? read(cells);
}

export function checkCurrency(plan: Plan, mark: string, column: Column, text = mark): true {
  if (currenciesOf(mark.replace(/\.$/, '')).includes(plan.currency)) return true;
  throw new Stop('other_currency', column, column.add(text, true));
}

/** Throws a `Stop` for a row without a date. */
export function momentReader({roles, dates}: Plan): Reader<{day: Day; time: string}> {
  const column = roles.one('date')!;
  const dayOf = remembering(date => readDate(column.add(date, true), dates) ?? '');
  const timeOf = reader(roles.one('time'), '', text => splitTime(text).time);
  const moment = reader(column, undefined, text => {
    const {date, time} = splitTime(text);
    const day = dayOf(date);
    if (!day) throw new Stop('bad_date', column, text);
    return {day, time};
  });
  return cells => {
    const found = moment(cells);
    if (!found) throw new Stop('no_date', column);
    return found.time || !timeOf(cells) ? found : {day: found.day, time: timeOf(cells)};
  };
}

import {isRefund} from '../planning/deductions';
import type {Plan} from '../planning/plan';
import {furtherRoles} from '../planning/roles';
import {headerWords, wordsOf} from '../words/headers';
import {numberReader, Stop, type Reader} from './cells';
import type {Column} from './column';
import {abs, cent, divide, one, sum, tooLarge} from './numbers';

type Lines = readonly (readonly string[])[];
type Figure = bigint | undefined;

type OfLine = 'price' | 'quantity' | 'cost' | 'unitCost' | 'profit' | 'lineDiscount';
type OfOrder = 'amount' | 'discount';

interface Readers extends Record<OfLine | OfOrder, Reader<Figure>> {
  /** The size of what some lines have in all columns of refunds. */
  readonly refunds: (lines: Lines) => bigint;
  /** The same for the discounts besides the first. */
  readonly further: (lines: Lines) => bigint;
  /** What they came to with tax and shipping, if a refund includes those. */
  readonly paid: (lines: Lines, net: bigint) => Figure;
  readonly returned: (cells: readonly string[]) => bigint;
  readonly rate?: Rate;
  readonly furtherRates: readonly Rate[];
}

/** The rate of some lines, given what each is worth. */
type Rate = (lines: Lines, values: readonly Figure[]) => bigint;

/** The figures of one line. */
export interface Money {
  readonly revenue: bigint;
  readonly discount: bigint;
  readonly units: Figure;
  readonly cost: Figure;
  readonly profit: Figure;
  /** Whether some of it, but not all, went back to the customer. */
  readonly partlyRefunded: boolean;
}

/** Works out revenue for a line, or for the lines that share an order's amounts. */
export class MoneyReader {
  readonly #read: Readers;
  readonly #amount: Column | undefined;
  readonly #price: Column | undefined;
  readonly #deducts: boolean;

  constructor(private readonly plan: Plan) {
    this.#read = readersOf(plan);
    this.#amount = plan.roles.one('amount');
    this.#price = plan.roles.one('price');
    this.#deducts =
      [...plan.roles.all('discount', 'discount_rate', 'refund', ...furtherRoles), ...plan.kept]
        .length > 0;
  }

  /** A row's amount before anything is taken off, if it has one. */
  stated(cells: readonly string[]): Figure {
    return this.#amount ? this.#read.amount(cells) : this.#listed(cells);
  }

  /** Throws a `Stop` if a figure cannot be read. */
  of(lines: Lines): Money[] {
    const read = this.#read;
    const refunded = read.refunds(lines);
    const {sharesAmount} = this.plan;
    const values = lines.map(cells => (sharesAmount ? this.#listed(cells) : this.stated(cells)));
    const stated = sharesAmount ? once(lines, read.amount) : all(values);
    if (stated === undefined && !refunded) throw new Stop('no_amount', this.#amount ?? this.#price);
    const gross = stated ?? 0n;
    if (abs(gross) >= tooLarge) throw new Stop('bad_number', this.#price);
    if (lines.length === 1 && !this.#deducts) return [this.#line(lines[0], gross, 0n, false)];

    // An order's discount includes those of its lines. Files write either with either sign.
    const ofLines = sum(lines.map(cells => abs(read.lineDiscount(cells) ?? 0n)));
    const rate = read.rate?.(lines, values);
    const ofOrder = rate ? divide(gross * rate, one) : once(lines, read.discount);
    const size = abs(ofOrder ?? 0n) > ofLines ? abs(ofOrder!) : ofLines;
    const discount = gross < 0n ? -size : size;
    let net = this.plan.discounts === 'subtract' ? gross - discount : gross;
    net -= gross < 0n ? -read.further(lines) : read.further(lines);
    for (const further of read.furtherRates) net -= divide(net * further(lines, values), one);

    // A refund includes tax and shipping, so it takes the same share of the goods as of the whole.
    let refund = gross < 0n ? 0n : refunded;
    const paid = refund && read.paid(lines, net);
    if (paid) refund = refund >= paid ? net : divide(refund * net, paid, cent);
    // Where money went back, it is that of the returned units.
    if (!refunded && gross >= 0n) refund = this.#returned(lines, values, net);

    const partlyRefunded = refund > 0n && refund !== net;
    if (lines.length === 1) return [this.#line(lines[0], net - refund, discount, partlyRefunded)];
    const weights = values.map((value = 0n, at) => value - abs(read.lineDiscount(lines[at]) ?? 0n));
    const [revenues, discounts] = [share(net - refund, weights), share(discount, weights)];
    return lines.map((cells, at) => this.#line(cells, revenues[at], discounts[at], partlyRefunded));
  }

  /** What the returned units were sold for, out of `net`. */
  #returned(lines: Lines, values: readonly Figure[], net: bigint): bigint {
    const read = this.#read;
    if (!lines.some(read.returned)) return 0n;
    const worths = lines.map((cells, at) => values[at] ?? read.quantity(cells));
    const parts = lines.map((cells, at) => {
      const [returned, units] = [read.returned(cells), read.quantity(cells)];
      if (units) return divide((worths[at] ?? 0n) * returned, units);
      // A row may return what an earlier one sold.
      const price = returned && read.price(cells);
      if (price === undefined) throw new Stop('no_amount', this.#price ?? this.#amount);
      return divide(price * returned, one);
    });
    return sum(worths) ? divide(net * sum(parts), sum(worths)) : sum(parts);
  }

  #line(
    cells: readonly string[],
    revenue: bigint,
    discount: bigint,
    partlyRefunded: boolean,
  ): Money {
    const read = this.#read;
    const units = read.quantity(cells);
    const unitCost = read.unitCost(cells);
    const cost =
      read.cost(cells) ??
      (unitCost === undefined ? undefined : divide(unitCost * (units ?? one), one));
    const profit = read.profit(cells) ?? (cost === undefined ? undefined : revenue - cost);
    return {revenue, discount, units, cost, profit, partlyRefunded};
  }

  #listed(cells: readonly string[]): Figure {
    const price = this.#read.price(cells);
    const units = this.#read.quantity(cells);
    if (price === undefined || units === undefined) return undefined;
    // A return may have a minus on both.
    return divide(price < 0n && units < 0n ? -price * units : price * units, one);
  }
}

function readersOf(plan: Plan): Readers {
  const {roles} = plan;
  const read = (column?: Column): Reader<Figure> => numberReader(plan, column);
  const discount = roles.one('discount');
  const isOfLine = (column: Column): boolean =>
    plan.ofLines.includes(column) || headerWords.ofLine.test(wordsOf(column.name));
  const ofLine = discount && isOfLine(discount);
  const [paid, kept] = [plan.paid, plan.kept].map((columns): Reader<Figure> => {
    const parts = columns.map(read);
    return cells => (parts.length ? all(parts.map(part => part(cells))) : undefined);
  });
  const adjustment: Reader<Figure> = cells => {
    const [before, after] = [paid(cells), kept(cells)];
    return before && after && before > after ? before - after : undefined;
  };
  const sizeOf = (column: Column): ((lines: Lines) => bigint) => {
    const [figure, adds] = [read(column), isOfLine(column)];
    return lines => abs((adds ? sum(lines.map(figure)) : once(lines, figure)) ?? 0n);
  };
  const deductions = roles.all('deduction');
  const refunds = [plan.refund ?? [], deductions.filter(isRefund)].flat().map(sizeOf);
  if (plan.kept.length) refunds.push(lines => once(lines, adjustment) ?? 0n);
  const further = deductions.filter(column => !isRefund(column)).map(sizeOf);
  const extras = plan.extras.map(sizeOf);
  const returned = roles.all('returned').map(read);
  const rate = discount ? undefined : roles.one('discount_rate');
  return {
    amount: read(roles.one('amount')),
    price: read(roles.one('price')),
    quantity: read(roles.one('quantity')),
    cost: read(roles.one('cost')),
    unitCost: read(roles.one('unit_cost')),
    profit: read(roles.one('profit')),
    discount: read(ofLine ? undefined : discount),
    lineDiscount: read(ofLine ? discount : plan.lineDiscount),
    rate: rate && rateReader(plan, rate),
    furtherRates: roles.all('deduction_rate').map(column => rateReader(plan, column)),
    refunds: lines => sum(refunds.map(size => size(lines))),
    further: lines => sum(further.map(size => size(lines))),
    returned: cells => sum(returned.map(units => abs(units(cells) ?? 0n))),
    paid: (lines, net) =>
      extras.length ? net && net + sum(extras.map(size => size(lines))) : once(lines, paid),
  };
}

/** An order's rate, or the mean of its lines' rates if they differ. Throws a `Stop` above 100%. */
function rateReader(plan: Plan, column: Column): Rate {
  const read = numberReader(plan, column);
  return (lines, values) => {
    const rates = lines.map(read);
    const given = rates.filter(rate => rate !== undefined).map(abs);
    if (given.some(rate => rate > one)) throw new Stop('bad_number', column);
    if (given.every(rate => rate === given[0]) || !sum(values)) return given[0] ?? 0n;
    const parts = rates.map((rate = 0n, at) => abs(rate) * (values[at] ?? 0n));
    return divide(sum(parts), sum(values));
  };
}

/** The sum of figures, unless one is missing. */
function all(figures: readonly Figure[]): Figure {
  if (figures.length === 1) return figures[0];
  return figures.includes(undefined) ? undefined : sum(figures);
}

/** An order's figure, whether one line has it or all repeat it. Figures that differ add up. */
function once(lines: Lines, read: Reader<Figure>): Figure {
  if (lines.length === 1) return read(lines[0]);
  const figures = lines.map(read).filter(figure => figure !== undefined);
  return new Set(figures).size > 1 ? sum(figures) : figures[0];
}

/** Splits an amount by weight, or evenly, into whole cents. The first part takes what is left. */
function share(amount: bigint, weights: readonly bigint[]): bigint[] {
  const whole = sum(weights);
  const rest = weights
    .slice(1)
    .map(weight => divide(amount * (whole ? weight : 1n), whole || BigInt(weights.length), cent));
  return [amount - sum(rest), ...rest];
}

/** The figures of a row that is a refund, however the file signs them. */
export function asRefund(money: Money): Money {
  const turn = (figure: Figure): Figure => (figure && money.revenue > 0n ? -figure : figure);
  return {
    ...money,
    revenue: -abs(money.revenue),
    discount: -abs(money.discount),
    units: money.units && -abs(money.units),
    cost: money.cost && -abs(money.cost),
    profit: turn(money.profit),
  };
}

import type {Plan} from '../planning/plan';
import {furtherRoles} from '../planning/roles';
import {Stop} from './cells';
import type {Column} from './column';
import {all, once, readersOf, type Figure, type Lines, type Readers} from './figure-readers';
import {abs, cent, divide, one, sum, tooLarge} from './numbers';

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

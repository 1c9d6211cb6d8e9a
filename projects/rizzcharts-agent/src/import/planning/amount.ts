// Checks the columns that headers made the amount or the price against the file's own arithmetic.
import type {Column} from '../reading/column';
import {abs, cent, sum} from '../reading/numbers';
import {headerWords, wordsOf} from '../words/headers';
import {listedOf, type Figures} from './figures';
import {meaningOf, roleOption} from './roles';

export function checkAmount(figures: Figures): void {
  const {choices, layout, roles, questions} = figures;
  const [price, quantity] = [roles.one('price'), roles.one('quantity')];
  const source = roles.one('amount') ?? price;
  if (!source || choices.roles?.[source.name] || layout.roles[roles.get(source)!]) return;
  if (source !== price) return passOverPayout(figures, source);
  if (!quantity) return;
  const rivals = growsWithQuantity(figures, price) ? [price] : otherTakings(figures);
  if (!rivals.length) return;
  const options = [
    roleOption(price, 'price', quantity),
    ...rivals.map(c => roleOption(c, 'amount')),
  ];
  questions.push({code: 'amount_column', options});
}

/** A net amount that is another amount less fees is what the seller is paid, and not revenue. */
function passOverPayout({table, roles, read}: Figures, net: Column): void {
  if (!roles.isNet) return;
  const fees = roles.all('sum').filter(({name}) => headerWords.fee.test(wordsOf(name)));
  const charged = table.sample.filter(row => fees.some(fee => read(row, fee)));
  const isBeforeFees = (column: Column): boolean =>
    most(charged, row => {
      const taken = sum(fees.map(fee => abs(read(row, fee) ?? 0n)));
      return abs((read(row, column) ?? 0n) - taken - (read(row, net) ?? 0n)) <= cent;
    });
  const whole = roles.all('sum').find(c => meaningOf(c, 'amount') && isBeforeFees(c));
  if (whole) roles.set(net, 'sum').set(whole, 'amount');
}

/** Whether two of a product cost twice the "price" of one, so that it may be the whole line's. */
function growsWithQuantity({table, roles, figure}: Figures, price: Column): boolean {
  if (headerWords.ofUnit.test(wordsOf(price.name))) return false;
  const product = roles.one('item') ?? roles.one('product') ?? roles.one('category');
  const firsts = new Map<string, readonly bigint[]>();
  const grows: boolean[] = [];
  for (const row of table.sample) {
    const [paid, units] = [figure(row, 'price'), figure(row, 'quantity')];
    if (!paid || !units) continue;
    const name = row[product?.index ?? -1];
    if (!firsts.has(name)) firsts.set(name, [paid, units]);
    const [firstPaid, firstUnits] = firsts.get(name)!;
    if (units !== firstUnits) grows.push(abs((firstPaid * units) / firstUnits - paid) <= cent);
  }
  return most(grows, Boolean);
}

/** Columns such as "Total Paid" that are near quantity times price, but are not that. */
function otherTakings(figures: Figures): Column[] {
  const {table, choices, roles, read} = figures;
  // A discount would explain the difference, and is taken off.
  if (roles.all('discount', 'discount_rate').length) return [];
  return roles.all('sum', 'average').filter(column => {
    if (choices.roles?.[column.name] || !headerWords.takings.test(wordsOf(column.name)))
      return false;
    const gaps = table.sample.map(row => {
      const listed = listedOf(figures, row);
      return [abs((read(row, column) ?? 0n) - listed), abs(listed)];
    });
    return gaps.some(([gap]) => gap > cent) && most(gaps, ([gap, listed]) => gap <= listed / 2n);
  });
}

function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

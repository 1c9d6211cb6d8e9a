import type {Checkout} from '../verify/schemas';

type Line = Checkout['line_items'][number];

const discounts = ['discount', 'items_discount'];

/** What a line costs, after its own discounts and taxes if the merchant states them. */
export function lineAmount(line: Line): bigint {
  const total = line.totals.find(({type}) => type === 'total');
  return total ? BigInt(total.amount) : listPrice(line);
}

/** Whether the lines lead to the total, by themselves or with the checkout's other amounts. */
export function addsUp({line_items: lines, totals}: Checkout, total: number): boolean {
  const changes = totals
    .filter(({type}) => type !== 'total' && type !== 'subtotal')
    // Merchants write a discount with either sign.
    .map(({type, amount}) => BigInt(discounts.includes(type) ? -Math.abs(amount) : amount));
  const shown = sum(lines.map(lineAmount));
  const ways = [shown, shown + sum(changes), sum(lines.map(listPrice)) + sum(changes)];
  return ways.includes(BigInt(total));
}

function listPrice({item, quantity}: Line): bigint {
  return BigInt(item.price) * BigInt(quantity);
}

function sum(amounts: readonly bigint[]): bigint {
  return amounts.reduce((all, amount) => all + amount, 0n);
}

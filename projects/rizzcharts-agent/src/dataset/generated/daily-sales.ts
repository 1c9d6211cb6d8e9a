import {DAY_MS, type Day} from '../../data/days';
import {OUTLIER_GROWTH, PRODUCTS, SEASON, STORES, WEEK} from './chain';

const SEED = 0x52495a5a;
const YEARLY_GROWTH = 1.06;
const SALES_PER_STORE = 3;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** What one store sold of one sub-category on one day. */
export interface Sale {
  readonly storeId: number;
  readonly productId: number;
  readonly cents: number;
}

/**
 * The chain's sales on one day. They depend on the arguments alone, so days added later continue
 * the same series on any replica.
 */
export function salesOn(day: Day, firstDay: Day): Sale[] {
  const date = new Date(day);
  const dayNumber = date.getTime() / DAY_MS;
  const month = date.getUTCMonth();
  // Stores reach their listed size three years in, which is the present when first generated.
  const years = (date.getTime() - Date.parse(firstDay)) / DAY_MS / 365.25 - 3;
  const monthlyLuck = 0.03 * noise(date.getUTCFullYear(), month);
  const demand = SEASON[month] * WEEK[date.getUTCDay()] * (1 + monthlyLuck);
  const mix = productMix(month + 1);

  return STORES.flatMap((store, index) => {
    const id = index + 1;
    const drift = OUTLIER_GROWTH[store.name] ?? 1 + 0.025 * noise(id, 0);
    const dollars = store.size * demand * (YEARLY_GROWTH * drift) ** years;
    return Array.from({length: SALES_PER_STORE}, (_, line) => {
      const number = dayNumber * SALES_PER_STORE + line;
      // Steps of the golden ratio spread evenly, so even a short period shows the product mix.
      const pick = (number * GOLDEN_RATIO + id / STORES.length) % 1;
      return {
        storeId: id,
        productId: mix.findIndex(bound => pick < bound) + 1,
        cents: Math.round(((100 * dollars) / SALES_PER_STORE) * (1 + 0.15 * noise(id, number))),
      };
    });
  });
}

/** Each product's share of a month's sales, as a running total that ends at 1. */
function productMix(month: number): number[] {
  let total = 0;
  const bounds = PRODUCTS.map(
    ({share, peak, swing}) =>
      (total += share * (1 + swing * Math.cos(((month - peak) * Math.PI) / 6))),
  );
  return bounds.map(bound => bound / total);
}

/** A number from -1 to 1 that looks random but depends only on the seed and the two integers. */
function noise(a: number, b: number): number {
  let hash = SEED ^ Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) / 2 ** 31;
}

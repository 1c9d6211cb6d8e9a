import {createWriteStream} from 'node:fs';
import {pipeline} from 'node:stream/promises';
import {addDays, lengthOf, type DayRange} from '../src/data';
import {PRODUCTS, STORES} from '../src/dataset/generated/chain';

const EXPORT_DAYS: DayRange = {from: '2023-01-01', to: '2025-12-31'};

/**
 * Writes a seeded CSV export and returns its total in cents. It has no line ids, so rows are
 * matched by content.
 */
export async function writeExport(path: string, rows: number): Promise<number> {
  const days = lengthOf(EXPORT_DAYS);
  let state = 1;
  const random = (below: number): number => (state = (state * 48_271) % 2_147_483_647) % below;
  let total = 0;

  function* text(): Generator<string> {
    yield 'Date,Store,Region,Category,Sub-category,Amount,Latitude,Longitude\n';
    for (let day = 0, written = 0; day < days; day++) {
      const date = addDays(EXPORT_DAYS.from, day);
      let lines = '';
      for (; written < (rows * (day + 1)) / days; written++) {
        const {name, region, lat, lng} = STORES[random(STORES.length)];
        const {category, subcategory} = PRODUCTS[random(PRODUCTS.length)];
        const cents = 100 + random(50_000);
        total += cents;
        const amount = (cents / 100).toFixed(2);
        lines += `${[date, name, region, category, subcategory, amount, lat, lng].join()}\n`;
      }
      yield lines;
    }
  }
  await pipeline(text, createWriteStream(path));
  return total;
}

import {createWriteStream} from 'node:fs';
import {pipeline} from 'node:stream/promises';
import {addDays, lengthOf, type DayRange} from '../src/data';
import {PRODUCTS, STORES} from '../src/dataset/generated/chain';

const exportDays: DayRange = {from: '2023-01-01', to: '2025-12-31'};
const channels = ['In store', 'Online', 'Pickup'];

/** Writes a seeded CSV file of order lines: 36 stores, 4,000 products, and about 2.5 lines an order. */
export async function writeOrders(path: string, rows: number): Promise<void> {
  const days = lengthOf(exportDays);
  let state = 1;
  const random = (below: number): number => (state = (state * 48_271) % 2_147_483_647) % below;

  function* text(): Generator<string> {
    yield 'Date,Order ID,Store,City,State,Region,Channel,Category,Sub-category,Product,Quantity,Sales,Profit,Currency\n';
    for (let day = 0, written = 0, order = 0; day < days; day++) {
      const date = addDays(exportDays.from, day);
      let lines = '';
      while (written < (rows * (day + 1)) / days) {
        const {name, city, state, region} = STORES[random(STORES.length)];
        const head = [date, `A${++order}`, name, city, state, region, channels[random(3)]];
        for (let left = 1 + random(4); left && written < rows; left--, written++) {
          const item = random(4000);
          const {category, subcategory, names} = PRODUCTS[item % PRODUCTS.length];
          const cents = 100 + random(50_000);
          const amounts = [cents, (cents * random(50)) / 100].map(value =>
            (value / 100).toFixed(2),
          );
          lines += `${[...head, category, subcategory, `${names[0]} ${item}`, 1 + random(5), ...amounts, 'USD']}\n`;
        }
      }
      yield lines;
    }
  }
  await pipeline(text, createWriteStream(path));
}

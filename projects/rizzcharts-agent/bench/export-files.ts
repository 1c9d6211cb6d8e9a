import {createWriteStream} from 'node:fs';
import {pipeline} from 'node:stream/promises';
import {addDays, lengthOf, type DayRange} from '../src/data';
import {PRODUCTS, STORES} from '../src/dataset/generated/chain';

const exportDays: DayRange = {from: '2023-01-01', to: '2025-12-31'};
const channels = ['In store', 'Online', 'Pickup'];

type Random = (below: number) => number;

/** Writes a seeded CSV file of that many rows, spread over the days. `next` gives a row or more. */
async function writeRows(
  path: string,
  rows: number,
  header: string,
  next: (date: string, random: Random) => unknown[][],
): Promise<void> {
  const days = lengthOf(exportDays);
  let state = 1;
  const random: Random = below => (state = (state * 48_271) % 2_147_483_647) % below;

  function* text(): Generator<string> {
    yield `${header}\n`;
    for (let day = 0, written = 0; day < days; day++) {
      const date = addDays(exportDays.from, day);
      let lines = '';
      while (written < (rows * (day + 1)) / days) {
        for (const row of next(date, random)) if (written++ < rows) lines += `${row}\n`;
      }
      yield lines;
    }
  }
  await pipeline(text, createWriteStream(path));
}

/** Writes sales and gives their total in cents. They have no ids, so they are matched by content. */
export async function writeSales(path: string, rows: number): Promise<number> {
  const header = 'Date,Store,Region,Category,Sub-category,Amount,Latitude,Longitude';
  let total = 0;
  await writeRows(path, rows, header, (date, random) => {
    const {name, region, lat, lng} = STORES[random(STORES.length)];
    const {category, subcategory} = PRODUCTS[random(PRODUCTS.length)];
    const cents = 100 + random(50_000);
    total += cents;
    return [[date, name, region, category, subcategory, (cents / 100).toFixed(2), lat, lng]];
  });
  return total;
}

/** Writes order lines: 36 stores, 4,000 products, and about 2.5 lines an order. */
export function writeOrders(path: string, rows: number): Promise<void> {
  const header =
    'Date,Order ID,Store,City,State,Region,Channel,Category,Sub-category,Product,Quantity,Sales,Profit,Currency';
  let order = 0;
  return writeRows(path, rows, header, (date, random) => {
    const {name, city, state, region} = STORES[random(STORES.length)];
    const head = [date, `A${++order}`, name, city, state, region, channels[random(3)]];
    return Array.from({length: 1 + random(4)}, () => {
      const item = random(4000);
      const {category, subcategory, names} = PRODUCTS[item % PRODUCTS.length];
      const cents = 100 + random(50_000);
      const amounts = [cents, (cents * random(50)) / 100].map(value => (value / 100).toFixed(2));
      const product = `${names[0]} ${item}`;
      return [...head, category, subcategory, product, 1 + random(5), ...amounts, 'USD'];
    });
  });
}

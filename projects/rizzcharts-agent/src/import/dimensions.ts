import type {Selectable} from 'kysely';
import {insertRows} from '../data/insert-rows';
import type {Database, Tables} from '../data/schema';
import {ImportError} from './import-error';
import type {SaleRow} from './sale-reader';

/** The most stores, and the most sub-categories. More suggests that a wrong column was chosen. */
const MAX_NAMES = 10_000;

/** The region of every store in a file that has no such column. */
const NO_REGION = 'Unassigned';

type StoreRow = Selectable<Tables['stores']>;
type ProductRow = Selectable<Tables['products']>;

/** The stores and products of an import, with those of earlier ones. */
export class Dimensions {
  private readonly stores = new Map<string, StoreRow>();
  private readonly products = new Map<string, ProductRow>();
  private readonly spellings = new Map<string, string>();

  /** Starts from what the database has. */
  static async load(db: Database): Promise<Dimensions> {
    const known = new Dimensions();
    for (const store of await db.selectFrom('stores').selectAll().orderBy('id').execute()) {
      known.stores.set(keyOf(store.name, known.spelled(store.region)), store);
      known.spelled(store.state ?? '');
      known.spelled(store.city ?? '');
    }
    for (const product of await db.selectFrom('products').selectAll().orderBy('id').execute()) {
      known.products.set(
        keyOf(known.spelled(product.category), product.subcategory ?? ''),
        product,
      );
    }
    return known;
  }

  /** The id of a sale's store. The first state, city and coordinates given for a store are kept. */
  storeId(sale: SaleRow): number {
    const region = sale.region || NO_REGION;
    const key = keyOf(sale.store, region);
    const store =
      this.stores.get(key) ??
      add(this.stores, key, 'stores', {
        name: sale.store,
        region: this.spelled(region),
        state: null,
        city: null,
        lat: null,
        lng: null,
        first_day: null,
      });
    if (sale.state) store.state ??= this.spelled(sale.state);
    if (sale.city) store.city ??= this.spelled(sale.city);
    if (store.lat === null && sale.lat !== null && sale.lng !== null) {
      store.lat = sale.lat;
      store.lng = sale.lng;
    }
    return store.id;
  }

  /** The id of a sale's category and sub-category. */
  productId({category, subcategory}: SaleRow): number {
    const key = keyOf(category, subcategory);
    const product =
      this.products.get(key) ??
      add(this.products, key, 'categories and sub-categories', {
        category: this.spelled(category),
        subcategory: subcategory || null,
      });
    return product.id;
  }

  /** Writes all stores and products back. */
  async save(db: Database): Promise<void> {
    await db.deleteFrom('stores').execute();
    await insertRows(db, 'stores', [...this.stores.values()]);
    await db.deleteFrom('products').execute();
    await insertRows(db, 'products', [...this.products.values()]);
  }

  /** A name as it was first spelled, so that "WEST" and "West" make one region. */
  private spelled(name: string): string {
    const first = this.spellings.get(keyOf(name));
    if (first !== undefined) return first;
    const copy = structuredClone(name);
    this.spellings.set(keyOf(copy), copy);
    return copy;
  }
}

/** What two spellings of names have in common, whatever their case, width or final full stop. */
function keyOf(first: string, second = ''): string {
  const key = `${first}\t${second}\t`.toLowerCase();
  return /[^\t -~]|\.\t/.test(key) ? key.normalize('NFKC').replaceAll('.\t', '\t') : key;
}

function add<Row extends {id: number}>(
  rows: Map<string, Row>,
  key: string,
  plural: string,
  values: Omit<Row, 'id'>,
): Row {
  if (rows.size === MAX_NAMES) {
    throw new ImportError(`there are more than 10,000 ${plural}. Is that the right column?`);
  }
  // A copy, since a slice of the file's text would keep all of that text in memory.
  const row = structuredClone({id: rows.size + 1, ...values}) as Row;
  rows.set(key, row);
  return row;
}

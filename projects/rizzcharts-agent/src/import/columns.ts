import {ImportError, quote} from './import-error';

/** The header names that each field is known by, best first. Case and punctuation do not count. */
const HEADERS = {
  date: 'date, order date, sale date, sales date, transaction date, trans date, txn date, business date, invoice date, purchase date, sold at, sold on, created at, ordered at, date time, timestamp, datum, 日付, 売上日, 注文日, 販売日, 取引日, 日時',
  amount:
    'amount, sales, revenue, total, net sales, gross sales, total sales, sales amount, sale amount, net amount, total amount, line total, total price, net revenue, betrag, umsatz, 金額, 売上, 売上高, 売上金額, 純売上, 税抜金額, 税込金額',
  store:
    'store name, store, branch name, branch, shop name, shop, outlet, store location, pos location name, pos location, location name, location, store id, store code, store number, store no, filiale, 店舗名, 店舗, 支店',
  category:
    'category, product category, category name, item category, department, dept, product line, product type, kategorie, カテゴリ, カテゴリー, 商品カテゴリ, 大分類, 分類, 部門',
  subcategory:
    'subcategory, product subcategory, subcategory name, unterkategorie, サブカテゴリ, サブカテゴリー, 小分類',
  region: 'region, sales region, store region, region name, territory, area, 地域, エリア',
  state: 'store state, state, province, state province, bundesland, 都道府県',
  city: 'store city, city, stadt, 都市, 市区町村',
  lat: 'latitude, lat, store latitude, store lat, 緯度',
  lng: 'longitude, lng, lon, long, store longitude, store lng, 経度',
  currency: 'currency, currency code, währung, 通貨',
  price: 'unit price, price, item price, line item price, 単価',
  quantity: 'quantity, qty, units, units sold, line item quantity, 数量',
  id: 'line id, line item id, order line id, order item id, sale id, row id, id, 明細id',
  order:
    'order id, order number, order no, order name, order, transaction id, invoice id, invoice number, invoice no, receipt id, receipt number, receipt, 注文番号, 伝票番号',
  item: 'sku, line item sku, product variant sku, product id, item id, product name, product title, line item name, product, item name, item, 商品コード, 商品名',
  time: 'time, order time, transaction time, 時刻',
} as const;

/** Something that a column can hold. */
export type Field = keyof typeof HEADERS;

/** Every field. */
export const FIELDS = Object.keys(HEADERS) as readonly Field[];

/** The header of the column to use for a field, or `none` to use no column. */
export type ColumnChoices = Readonly<Partial<Record<Field, string>>>;

/** The position of each field's column. */
export type Columns = Readonly<Partial<Record<Field, number>>>;

/** The fields that may be given one value for all rows that have none. */
export const FILLABLE = ['store', 'category', 'region'] as const;

/** The value of a field where its cell is empty, or the file has no column for it. */
export type Fillers = Readonly<Partial<Record<Field, string>>>;

const REQUIRED: readonly Field[] = ['date', 'amount', 'store', 'category'];

/** Fields for which a second candidate (gross and net, say) would give other figures. */
const NEVER_GUESSED: readonly Field[] = ['date', 'amount'];

/** A note at the end of a header, as in "Amount (EUR)" or "Sales $". */
const HEADER_NOTE = /[([]([^()[\]]*)[)\]]$|[\s_](usd|eur|gbp|jpy|cad|aud|chf|\p{Sc})$/iu;

function simplify(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** What a header says after its name, which may be a currency. */
export function noteOf(header: string): string | undefined {
  const match = HEADER_NOTE.exec(header.normalize('NFKC').trim());
  return match?.[1] ?? match?.[2];
}

/** For each field, the columns that could hold it, best first. */
export function candidatesIn(
  cells: readonly string[],
  choices: ColumnChoices,
): Map<Field, number[]> {
  const names = cells.map(simplify);
  const bareNames = cells.map(cell =>
    simplify(cell.normalize('NFKC').trim().replace(HEADER_NOTE, '')),
  );
  const positions = cells.map((_, index) => index);
  const chosen = (choice: string): number[] => {
    const exact = positions.filter(index => cells[index].trim() === choice);
    return exact.length ? exact : positions.filter(index => names[index] === simplify(choice));
  };
  const taken = new Set(Object.values(choices).flatMap(chosen));
  const known = (field: Field): number[] =>
    HEADERS[field]
      .split(',')
      .map(simplify)
      .flatMap(name => positions.filter(index => [names[index], bareNames[index]].includes(name)))
      .filter(index => !taken.has(index));
  // Beside a date, a "Day" is that of the week or the month.
  const usual = (field: Field): number[] =>
    field === 'date' && !known(field).length ? chosen('Day') : known(field);

  const candidates = new Map<Field, number[]>();
  for (const field of FIELDS) {
    const choice = choices[field];
    const found = choice === 'none' ? [] : choice ? chosen(choice) : usual(field);
    if (found.length) candidates.set(field, [...new Set(found)]);
  }
  return candidates;
}

/** The sentence that offers `--fill`, for a field that takes it. */
export function fillHint(field: Field): string {
  return FILLABLE.some(fillable => fillable === field)
    ? ` For rows without a ${field}, add --fill ${field}="A name".`
    : '';
}

/** Settles which column holds each field, or says which option would. */
export function chooseColumns(
  cells: readonly string[],
  choices: ColumnChoices,
  fill: Fillers,
): Columns {
  const candidates = candidatesIn(cells, choices);
  const listed = (headers: readonly string[]): string => headers.slice(0, 40).map(quote).join(', ');
  const present = `The columns are ${listed(cells.map(cell => cell.trim()).filter(Boolean))}.`;

  const columns: Partial<Record<Field, number>> = {};
  for (const field of FIELDS) {
    const choice = choices[field];
    const found = candidates.get(field) ?? [];
    const headers = found.map(index => cells[index].trim());
    if (choice && choice !== 'none' && !found.length) {
      throw new ImportError(`There is no column ${quote(choice)}. ${present}`);
    }
    if (found.length > 1 && headers[0] === headers[1]) {
      throw new ImportError(`Two columns are named ${quote(headers[0])}. Rename or remove one.`);
    }
    if (found.length > 1 && NEVER_GUESSED.includes(field)) {
      throw new ImportError(
        `More than one column could be the ${field}: ${listed(headers)}. ` +
          `Choose one with --column ${field}=${quote(headers[0])}.`,
      );
    }
    if (found.length) columns[field] = found[0];
  }

  const priced = columns.price !== undefined && columns.quantity !== undefined;
  const missing = REQUIRED.filter(
    field => columns[field] === undefined && !fill[field] && !(field === 'amount' && priced),
  );
  if (missing.length) {
    const options = missing.map(field => `--column ${field}="Its header"`).join(' ');
    throw new ImportError(
      `No column was recognised as the ${missing.join(' or ')}. ${present} Add ${options}.` +
        fillHint(missing[0]),
    );
  }
  if ((columns.lat === undefined) !== (columns.lng === undefined)) {
    throw new ImportError(
      `Only one of latitude and longitude was recognised. ${present} ` +
        'Name them with --column lat=… --column lng=….',
    );
  }
  const {price, quantity, ...withoutPrices} = columns;
  return columns.amount === undefined ? columns : withoutPrices;
}

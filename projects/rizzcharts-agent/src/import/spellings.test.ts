import fc from 'fast-check';
import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import {ScratchDatabase} from '../data/test-support/databases';
import type {ImportOptions} from './import-sales';

let scratch: ScratchDatabase;
beforeAll(async () => void (scratch = await ScratchDatabase.create('SQLite')));
afterAll(() => scratch.remove());

const load = (content: string | Uint8Array, options?: ImportOptions) =>
  scratch.import(content, {replace: true, ...options});
const HEADER = 'date,store,category,amount';
const dated = (...dates: string[]) => [HEADER, ...dates.map(d => `"${d}",A,B,1`)].join('\n');
const priced = (...amounts: string[]) =>
  [HEADER, ...amounts.map(amount => `2025-03-14,A,B,"${amount}"`)].join('\n');

describe('layouts', () => {
  const clean = `${HEADER}\n2025-03-04,Soho,Toys,1200.5\n2025-03-14,Soho,Toys,3\n`;

  it.each([
    ['semicolons and decimal commas', clean.replaceAll(',', ';').replace('.', ',')],
    ['tabs', clean.replaceAll(',', '\t')],
    ['a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['CR alone', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['empty rows', `\n${clean.replaceAll('\n', '\n,,,\n \n')}`],
    ['titles', `Sales; all stores, March\nDate,2025-04-01\n\n${clean}`],
    ["a spreadsheet's sep line", `sep=;\n${clean.replaceAll(',', ';')}`],
    ['a row of totals', `${clean}Total,,,1203.5`],
    ['subtotals', `${clean}March 2025 Total,,,1203.5\n,Soho total,,1203.5`],
    ['a "Day" for the date', clean.replace(HEADER, 'Day,POS location name,Product type,Net sales')],
    [
      'a "Day" beside the date',
      clean.replace(/^date/, 'Day,Trans Date').replace(/^(?=2025)/gm, 'Tue,'),
    ],
    [
      'times with named zones',
      clean
        .replace('2025-03-04', 'Tue Mar 04 2025 23:00:00 GMT-0500 (Eastern Standard Time)')
        .replace('2025-03-14', '2025-03-14 00:30 America/New_York'),
    ],
    ['a repeated header', clean.replace('\n2025-03-14', `\n${HEADER}\n2025-03-14`)],
    ['a delimiter after each sale', clean.replace(/(\d)\n/g, '$1,\n')],
    ['spaces around cells', clean.replaceAll(',', ' , ')],
    ['Japanese headers', clean.replace(HEADER, '日付,店舗名,カテゴリ,売上金額')],
    [
      'a price and a quantity',
      'Date,Shop,Category,Unit_Price,Qty\n3/4/25,A,B,240.10,5\n3/14/25,A,B,1,3',
    ],
  ])('reads %s', async (_, file) => {
    expect(await load(file)).toMatchObject({
      period: {from: '2025-03-04', to: '2025-03-14'},
      stored: {sales: 2, cents: 120_350},
    });
  });

  it('fills in a store or a category only when told to', async () => {
    const file = 'date,category,amount\n2025-03-04,,5\n2025-03-04,Toys,2';
    await expect(load(file)).rejects.toThrow('--fill store=');
    await expect(load(file, {fill: {store: 'Web'}})).rejects.toThrow(/Line 2.*--fill category=/);
    expect((await load(file, {fill: {store: 'Web', category: 'Other'}})).stored.cents).toBe(700);
  });

  it("reads the accounting format's dash as zero, but no bare dash", async () => {
    expect((await load(priced(' $-   ', '$ 2.00'))).stored).toEqual({sales: 2, cents: 200});
    await expect(load(priced('-'))).rejects.toThrow('not an amount');
  });

  it('reads another encoding only when told to', async () => {
    const file = Buffer.from(clean.replaceAll('Soho', 'Café'), 'latin1');
    await expect(load(file)).rejects.toThrow('--encoding');
    expect((await load(file, {encoding: 'windows-1252'})).rows).toBe(2);
  });

  it.each([
    ['', 'The file is empty.'],
    [`"Best" sellers\n${clean}`, 'Line 1: a quote is not closed'],
    ['date,store,kind,amount\n', 'Add --column category='],
    [
      'date,store,category,Gross sales,Net sales\n',
      'could be the amount: "Net sales", "Gross sales"',
    ],
    [`${HEADER},store\n`, 'Two columns are named "store"'],
    [`${HEADER},note\n2025-03-14,A,B,1,\n2025-03-14,A,B,1,200.50,`, 'Line 3: the row has 6 cells'],
    [`${HEADER}\n2025-03-14,A,B`, 'Line 2: the amount is missing.'],
    [`${HEADER}\n2025-03-14,"A,B,1\n2025-03-14,A,B,1`, 'Line 2: a quote is not closed'],
    [`${HEADER}\n2025-03-14,"${'A'.repeat(1_100_000)}`, 'Line 2: the row is longer'],
    [`${HEADER}\n2025-03-14,${'A'.repeat(201)},B,1`, 'Line 2: the store is longer'],
    [`${HEADER},lat,lng\n2025-03-14,A,B,1,-118,34`, 'Line 2: the lat "-118" is not a number from'],
  ])('names the cause in bad file %#', async (file, message) => {
    await expect(load(file)).rejects.toThrow(message);
  });
});

describe('dates', () => {
  it.each([
    '2025/3/14',
    '20250314',
    '14.03.2025',
    '3/14/2025',
    '3/14/25',
    '14-Mar-25',
    'March 14th, 2025',
    'Friday, 14 March 2025',
    '2025年3月14日(金)',
    '２０２５／０３／１４',
    '2025-03-14T23:30:00.000-08:00',
    '2025-03-14 23:30:00 +0900',
    '3/14/2025 11:30 PM',
    '45730',
  ])('reads %s', async date => {
    expect((await load(dated(date))).period.from).toBe('2025-03-14');
  });

  it('lets any row settle the order of day and month', async () => {
    expect((await load(dated('01/02/2025', '13/02/2025'))).period.from).toBe('2025-02-01');
    expect((await load(dated('01/02/2025', '02/13/2025'))).period.from).toBe('2025-01-02');
  });

  it.each([
    [['01/02/2025'], 'Add --dates dmy for 2025-02-01, or --dates mdy for 2025-01-02.'],
    [['25/03/14'], '--dates ymd for 2025-03-14'],
    [['13/02/2025', '02/13/2025'], 'in the same way as "13/02/2025" on line 2'],
    [['2025-02-29'], 'is not a date'],
    [['March 2025'], 'is not a date'],
  ])('refuses %j', async (dates, message) => {
    await expect(load(dated(...dates))).rejects.toThrow(message);
  });
});

describe('amounts', () => {
  it.each([
    ['$1,234', 123_400, 'USD'],
    ['1.234,50 €', 123_450, 'EUR'],
    ["CHF 1'234.50", 123_450, 'CHF'],
    ['￥1,234', 123_400, 'JPY'],
    ['▲1,234円', -123_400, 'JPY'],
    ['($12.50)', -1250, 'USD'],
    ['12.50-', -1250, 'USD'],
    ['£-.5', -50, 'GBP'],
    ['₹1,23,456.00', 12_345_600, 'INR'],
    ['1.24950E+03', 124_950, 'USD'],
    ['5e-02', 5, 'USD'],
    ['19.989999999999998', 1999, 'USD'],
  ])('reads %s', async (amount, cents, currency) => {
    expect(await load(priced(amount))).toMatchObject({stored: {cents}, currency});
  });

  it('reads whatever a locale writes', async () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'nl-NL', 'en-IN', 'sv-SE');
    const sign = fc.constantFrom('standard', 'accounting');
    await fc.assert(
      fc.asyncProperty(locale, sign, fc.integer(), async (locale, currencySign, cents) => {
        const format = new Intl.NumberFormat(locale, {
          style: 'currency',
          currency: 'EUR',
          currencySign,
        });
        expect((await load(priced(format.format(cents / 100)))).stored.cents).toBe(cents);
      }),
      {seed: 4, numRuns: 60},
    );
  });

  it('lets any row, or an option, settle the decimal mark', async () => {
    expect((await load(priced('1.234', '0,50'))).stored.cents).toBe(123_450);
    expect((await load(priced('1,234'), {decimal: 'point'})).stored.cents).toBe(123_400);
  });

  it('rounds fractions of a cent only when told to', async () => {
    await expect(load(priced('1.0050'))).rejects.toThrow('--round');
    expect((await load(priced('1.0050', '-2.0050'), {round: true})).stored.cents).toBe(101 - 201);
  });

  it('takes the currency from the header', async () => {
    expect((await load(priced('5').replace('amount', 'Amount (CAD)'))).currency).toBe('CAD');
  });

  it.each([
    [['1.234'], 'Add --decimal point for 1.234, or --decimal comma for 1234.'],
    [['1.50', '1,50'], 'Line 3: "1,50" is not an amount written in the same way'],
    [['$5', '€5'], 'Line 3: "€" is another currency than "$" on line 2'],
    [['5 kr'], '--currency'],
    [['5k'], 'is not an amount'],
    [['5%'], 'is not an amount'],
    [['1.2E+05'], 'is not an amount'],
    [['1000000000000'], 'too large'],
  ])('refuses %j', async (amounts, message) => {
    await expect(load(priced(...amounts))).rejects.toThrow(message);
  });
});

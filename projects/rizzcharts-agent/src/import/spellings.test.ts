import fc from 'fast-check';
import {unzipSync, zipSync} from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import {ScratchDatabase} from '../data/test-support/databases';
import type {ImportChoices} from './preview';
import {previewSales} from './read-sales';

let scratch: ScratchDatabase;
beforeAll(async () => void (scratch = await ScratchDatabase.create('SQLite')));
afterAll(() => scratch.remove());

const load = (content: string | Uint8Array, options?: ImportChoices) =>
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
    ['Japanese headers', clean.replace(HEADER, '日付,店舗名,カテゴリ,売上金額（円）')],
    ['German headers', clean.replace(HEADER, 'Datum,Filiale,Warengruppe,Umsatz in EUR')],
    ['French headers', clean.replace(HEADER, "Date,Magasin,Rayon,Chiffre d'affaires (€)")],
    ['a row of units', clean.replace('\n', '\n,,,\n-,name,name,\n')],
    ['a footnote', `${clean}\nPrinted on 1 April 2025 by Ann`],
    ['an unlabelled total', `${clean},,,1203.5`],
    ['a date and an amount alone', clean.replace(/,\w+,\w+,/g, ',')],
    [
      'a price and a quantity',
      'Date,Shop,Category,Unit_Price,Qty\n3/4/25,A,B,240.10,5\n3/14/25,A,B,1,3',
    ],
  ])('reads %s', async (_, file) => {
    expect(await load(file)).toMatchObject({
      days: {from: '2025-03-04', to: '2025-03-14'},
      rows: 2,
      total: '1203.5',
    });
  });

  it('fills in a store or a category only when told to', async () => {
    const file = 'date,category,amount\n2025-03-04,,5\n2025-03-04,Toys,2';
    expect((await load(file)).dataset.dimensions[0]).toMatchObject({values: ['Toys']});
    const {dataset} = await load(file, {fill: {store: 'Web', category: 'Other'}});
    expect(dataset.dimensions.slice(0, 2)).toMatchObject([
      {key: 'store', values: ['Web']},
      {key: 'category', values: ['Other', 'Toys']},
    ]);
  });

  it("reads the accounting format's dash as zero, but no bare dash", async () => {
    expect(await load(priced(' $-   ', '$ 2.00'))).toMatchObject({rows: 2, total: '2'});
    await expect(load(priced('-', '2'))).rejects.toThrow('Line 2: the amount is missing');
  });

  it.each([
    ['Café', Buffer.from(clean.replaceAll('Soho', 'Café'), 'latin1')],
    [
      '港店',
      Buffer.from(`\ufeff${clean.replaceAll('Soho', '港店').replaceAll(',', '\t')}`, 'utf16le'),
    ],
    ['港店', Buffer.from(`\ufeff${clean.replaceAll('Soho', '港店')}`, 'utf16le').swap16()],
    ['Kid’s', Buffer.from(clean.replaceAll('Soho', 'Kid\x92s'), 'latin1')],
    ['£1 Shop', Buffer.from(clean.replaceAll('Soho', '£1 Shop'), 'latin1')],
    ['渋谷', Buffer.from(clean.replaceAll('Soho', '\x8f\x61\x92\x4a'), 'latin1')],
    ['新宿', Buffer.from(`${clean}${'2025-03-14,\x90\x56\x8f\x68,Toys,0\n'.repeat(40)}`, 'latin1')],
    [
      'ポーランド',
      Buffer.from(clean.replaceAll('Soho', '\x83|\x81[\x83\x89\x83\x93\x83h'), 'latin1'),
    ],
    [
      'Café',
      Buffer.from(
        `${clean}${'2025-03-14,Soho,Toys,0\n'.repeat(9000)}2025-03-14,Café,Toys,0`,
        'latin1',
      ),
    ],
  ])('opens text as Excel saves it: %s (%#)', async (store, file) => {
    const {dataset, total} = await load(file);
    expect(dataset.dimensions[0].values).toContain(store);
    expect(total).toBe('1203.5');
  });

  it.each([
    ['東京', 'shift_jis', '\x93\x8c\x8b\x9e'],
    ['ジブラルタル', 'shift_jis', '\x83\x57\x83\x75\x83\x89\x83\x8b\x83\x5e\x83\x8b'],
    ['ﾊﾟﾝ', 'shift_jis', '\xca\xdf\xdd'],
    ['Täby Anápolis', 'windows-1252', 'Täby Anápolis'],
    ['Kid’ll', 'windows-1252', 'Kid\x92ll'],
  ])('asks how to read %s, which is too little to tell by', async (reading, encoding, bytes) => {
    const file = Buffer.from(clean.replaceAll('Soho', bytes), 'latin1');
    expect((await previewSales(await scratch.job(file))).questions).toMatchObject([
      {
        code: 'encoding',
        options: expect.arrayContaining([{name: encoding, reading, choices: {encoding}}]),
      },
    ]);
    expect((await load(file, {encoding, currency: 'JPY'})).dataset.dimensions[0].values).toEqual([
      reading,
    ]);
  });

  it.each([
    ['windows-1252', ['es', 'fr', 'de', 'pt']],
    ['windows-1250', ['pl']],
    ['windows-1251', ['ru']],
  ])('reads names in %s rightly, or offers that reading', async (encoding, languages) => {
    const letters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()), {
      stream: true,
    });
    const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const codes = alphabet.flatMap(first => alphabet.map(second => first + second));
    for (const language of languages) {
      const regions = new Intl.DisplayNames(language, {type: 'region'});
      const tongues = new Intl.DisplayNames(language, {type: 'language'});
      const names = codes
        .flatMap(code => [regions.of(code)!, tongues.of(code)!])
        .filter(name => /[^ -~]/.test(name) && [...name].every(c => letters.includes(c)));
      for (const some of fc.sample(fc.shuffledSubarray(names, {minLength: 30, maxLength: 40}), {
        seed: 1,
        numRuns: 4,
      })) {
        const text = [HEADER, ...some.map(name => `2025-03-14,"${name}",Toys,1`)].join('\n');
        const file = Buffer.from([...text].map(c => letters.indexOf(c)));
        const {read, questions} = await previewSales(await scratch.job(file));
        const offered = questions.find(({code}) => code === 'encoding')?.options.map(o => o.name);
        expect(offered ?? [read.encoding], language).toContain(encoding);
      }
    }
  });

  it('takes amounts in pounds for Windows-1252 without asking', async () => {
    const rows = Array.from({length: 50}, (_, at) => `2025-03-14,Soho,Toys,£${at * 19}.50`);
    const file = Buffer.from([HEADER, ...rows].join('\r\n'), 'latin1');
    const preview = await previewSales(await scratch.job(file, {replace: true}));
    expect(preview).toMatchObject({currency: 'GBP', questions: []});
  });

  it('reads figures and names alike before and after the first thousands', async () => {
    const rows = Array.from({length: 21_000}, (_, at) => `2025-03-14;A;Lot ${at};${at},5`);
    const last = ['-0,25', '1.000', '007', '999999999,999999', '2 €'].map(
      amount => `2025-03-14;A;It's 港;${amount}`,
    );
    const {total, dataset} = await load([HEADER.replaceAll(',', ';'), ...rows, ...last].join('\n'));
    expect(total).toBe('1220501008.749999');
    expect(dataset.dimensions[1].values.slice(0, 2)).toEqual(["It's 港", 'Lot 20999']);
  });

  it('names an encoding that does not fit', async () => {
    const file = Buffer.from(clean.replaceAll('Soho', 'Café'), 'latin1');
    await expect(load(file, {encoding: 'utf-8'})).rejects.toThrow('not "utf-8" text');
  });

  it('lets a row far down overrule what the first rows suggest', async () => {
    const rows = '01/02/2025,"1,500",7\n'.repeat(6000);
    const {days, total, dataset} = await load(`date,amount,Lot\n${rows}01/13/2025,"0,5",A7`);
    expect({days, total}).toEqual({days: {from: '2025-01-02', to: '2025-01-13'}, total: '9000.5'});
    expect(dataset.dimensions[0]).toMatchObject({key: 'lot', values: ['7', 'A7']});
  });

  it.each([
    ['', 'The file is empty.'],
    [`"Best" sellers\n${clean}`, 'Line 1: a quote is not closed'],
    [`${HEADER}\n`, 'no sales'],
    ['2025-03-14,A,1\n2025-03-15,A,2', 'Line 1: this is no row of column names'],
    ['date,Sales,Revenue\n2025-03-14,1,2', '--column amount="Revenue"'],
    ['date,Widgets\n2025-03-14,1', 'Which column is the amount?'],
    ['date,qty,price,discount\n2025-03-14,1,5,20%\n2025-03-14,1,5,0.1', 'Line 3: "0.1"'],
    ['store,amount\nA,1', 'Which column is the date?'],
    [`${HEADER}${',x'.repeat(500)}\n2025-03-14,A,B,1`, 'over 500 columns'],
    [
      `${HEADER},note\n2025-03-14,A,B,1,\n2025-03-14,A,B,1,200.50,`,
      'Line 3: a quote is not closed, or the row has more cells',
    ],
    [
      `${HEADER}\n2025-03-14,A,B\n2025-03-14,A,B,1`,
      'Line 2: the amount is missing, as "amount" is empty.',
    ],
    [`${clean}2025-03-14,"A,B,1\n2025-03-14,A,B,1`, 'Line 4: a quote is not closed'],
    [`${HEADER}\n2025-03-14,"${'A'.repeat(1_100_000)}`, 'Line 2: the row is longer'],
  ])('names the cause in bad file %#', async (file, message) => {
    await expect(load(file)).rejects.toThrow(message);
  });
});

describe('workbooks', () => {
  const day = {value: new Date('2025-03-14T23:59:00Z'), format: 'dd/mm/yyyy hh:mm'};
  const sales = (format?: string) => [
    ['Sales in March'],
    [],
    ['Date', 'Store', 'Amount'],
    [day, '港店\n本館', {value: 1.234, format}],
    [day, 'Soho', {value: 0.1 + 0.2, format}],
    ['Total', null, 1.534],
  ];
  const workbook = (...sheets: [string, unknown[][]][]) =>
    writeExcelFile(sheets.map(([sheet, data]) => ({sheet, data: data as never}))).toBuffer();

  it('finds the sheet of sales, and reads its dates, numbers and currency', async () => {
    const file = await workbook(['Notes', [['Read', 'me']]], ['March', sales('#,##0.00 [$€-407]')]);
    expect(await load(file)).toMatchObject({
      sheets: ['Notes', 'March'],
      days: {to: '2025-03-14'},
      total: '1.534',
      currency: 'EUR',
      leftOut: [{reason: 'total', rows: [{line: 6}]}],
    });
  });

  it('asks which of two sheets to read', async () => {
    const file = await workbook(['North', sales()], ['South', sales().slice(0, 4)]);
    await expect(load(file)).rejects.toThrow('--sheet South');
    expect((await load(file, {sheet: 'South'})).total).toBe('1.234');
  });

  it.each([
    ['0.00 USD', 'USD'],
    ['CHF #,##0.00', 'CHF'],
    ['0.00\\ [$zł-415];[Red]-0.00', 'PLN'],
    ['_("R$"* #,##0.00_)', 'BRL'],
  ])('takes the currency from the format %s, and from no other sheet', async (format, currency) => {
    const notes = [['Rent', {value: 5, format: '"€"0'}]];
    const file = await workbook(['Notes', notes], ['March', sales(format)]);
    expect(await load(file)).toMatchObject({total: '1.534', currency});
  });

  it('does not add up amounts of two currencies', async () => {
    const rows = ['"$"0', '"$"0', '"€"0'].map(format => [day, {value: 5, format}]);
    await expect(load(await workbook(['A', [['Date', 'Amount'], ...rows]]))).rejects.toThrow(
      'Line 4: "5 €"',
    );
  });

  it.each([
    ['0%', 0.1, '90'],
    ['0%', 1, '0'],
    ['"$"0.00', 0.5, '99.5'],
  ])('reads a discount as its format %s shows %s', async (format, value, total) => {
    const rows = [
      ['Date', 'Quantity', 'Unit Price', 'Discount'],
      [day, 1, 100, {value, format}],
    ];
    expect((await load(await workbook(['A', rows]))).total).toBe(total);
  });

  const written = (sheet: string, {book = '', strings = '', state = 'visible'} = {}) => {
    const link = (type: string, target: string) =>
      `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`;
    const parts = {
      'xl/s.xml': sheet,
      'xl/workbook.xml': `<workbook>${book}<sheet name="A" state="${state}" r:id="worksheet"/></workbook>`,
      'xl/_rels/workbook.xml.rels':
        link('worksheet', '/xl/s.xml') + link('styles', 'f.xml') + link('sharedStrings', 't.xml'),
      'xl/f.xml': `<numFmts><numFmt numFmtId="164" formatCode="0.00 &quot;yds&quot;;[Red]0"/></numFmts>
        <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="31"/><xf numFmtId="164"/></cellXfs>`,
      'xl/t.xml': `<sst>${strings}</sst>`,
    };
    return zipSync(Object.fromEntries(Object.entries(parts).map(([n, x]) => [n, Buffer.from(x)])));
  };
  const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const head = `<sheetData><row>${['Date', 'Store', 'Amount'].map(text).join('')}</row>`;
  const sheet = (store: string, amount = '<c s="2"><f>1+1</f><v>2</v></c>') =>
    `${head}<row><c s="1"><f>B9</f><v>45730</v></c>${store}${amount}</row></sheetData>`;
  const shared = '<c t="s"><v>0</v></c>';

  it.each([
    [
      'formulas',
      written(sheet('<c t="str"><f>"x"</f><v>A &amp;lt; "B", C</v></c>')),
      'A &lt; "B", C',
    ],
    ['prefixes', written(sheet(text('A_x000D_B')).replace(/<\/?/g, '$&x:')), 'A B'],
    [
      'a pronunciation',
      written(sheet(shared), {
        strings: '<si><r><t>渋谷</t></r><r><t>店</t></r><rPh><t>シブヤ</t></rPh></si>',
      }),
      '渋谷店',
    ],
    [
      'days from 1904',
      written(sheet(text('A')).replace('45730', '44268'), {book: '<workbookPr date1904="1"/>'}),
      'A',
    ],
    [
      'the last instant of a day',
      written(sheet(text('A')).replace('45730', '45730.99999997')),
      'A',
    ],
    [
      'a total that was not calculated',
      written(sheet(text('A'), '<c><v>2</v></c></row><row><c r="C3"><f>SUM(C2:C2)</f></c>')),
      'A',
    ],
    [
      'a note beside the table',
      written(sheet(text('A'), '<c><v>2</v></c><c r="Z2"><v>9</v></c>')),
      'A',
    ],
  ])('reads a sheet with %s', async (_, file, store) => {
    const {total, days, dataset} = await load(file, {currency: 'JPY'});
    expect([total, days?.to, dataset.dimensions[0].values]).toEqual(['2', '2025-03-14', [store]]);
  });

  it('repeats a merged date or name, but not a merged amount', async () => {
    const merged = (cell: string, ref: string) =>
      written(
        `${sheet(text('A'), `<c><v>2</v></c></row><row>${cell}`)}
         <mergeCell ref="A2:A3"/><mergeCell ref="${ref}"/>`,
      );
    const {total, dataset} = await load(merged('<c r="C3"><v>3</v></c>', 'B2:B3'));
    expect([total, dataset.dimensions[0].values]).toEqual(['5', ['A']]);
    await expect(load(merged(`<c/>${text('B')}`, 'C2:C3'))).rejects.toThrow(
      'Line 3: the amount is missing',
    );
  });

  it.each([
    ['<v/>', ''],
    ['<v>0</v>', '<calcPr fullCalcOnLoad="1"/>'],
  ])('refuses a formula that was saved as %s without being calculated', async (value, book) => {
    const file = written(sheet(text('A'), `<c><f>1+1</f>${value}</c>`), {book});
    await expect(load(file)).rejects.toThrow('Line 2: a formula has no saved value');
  });

  it('asks before it prefers a hidden sheet', async () => {
    const book = '<sheet name="Now" r:id="now"/>';
    const parts = unzipSync(written(sheet(text('A')), {book, state: 'hidden'}));
    parts['xl/n.xml'] = Buffer.from(sheet(text('A')).replace('Amount', 'Earned'));
    parts['xl/_rels/workbook.xml.rels'] = Buffer.concat([
      parts['xl/_rels/workbook.xml.rels'],
      Buffer.from('<Relationship Id="now" Type="x/worksheet" Target="n.xml"/>'),
    ]);
    await expect(load(zipSync(parts))).rejects.toThrow('--sheet Now');
  });

  it('refuses damage that still unzips', async () => {
    const file = Buffer.from(zipSync(unzipSync(written(sheet(text('A')))), {level: 0}));
    file.write('<v>9', file.indexOf('<v>2'));
    await expect(load(file)).rejects.toThrow('xl/s.xml is damaged');
  });

  it('keeps characters whole throughout a long sheet', async () => {
    const name = '港'.repeat(150);
    const row = `<row><c s="1"><v>45730</v></c>${text(name)}<c><v>1</v></c></row>`;
    const {total, dataset} = await load(written(`${head}${row.repeat(1000)}</sheetData>`), {
      currency: 'JPY',
    });
    expect([total, dataset.dimensions[0].values]).toEqual(['1000', [name]]);
  });

  it.each([
    [
      sheet(text('A')) + sheet(text('A'), '<c t="e"><v>#REF!</v></c>'),
      'Line 4: "#REF!" in "Amount"',
    ],
    [sheet(text('A'), '<c><v>2</v></c><c r="XFD2"><v>9</v></c>'), 'over 500 columns'],
    [sheet(text('A')).slice(0, -20), 'is cut off'],
    [sheet(shared), 'row 2 has lost a text'],
    [`${head}<row r="2000000"/></sheetData>`, 'row 2000000 is out of place'],
  ])('names the cause in bad sheet %#', async (xml, message) => {
    await expect(load(written(xml))).rejects.toThrow(message);
  });

  it('refuses one that unzips past the limit, or is damaged', async () => {
    const file = await workbook(['March', sales()]);
    await expect(
      previewSales({...(await scratch.job(file)), unzippedBytes: 2000}),
    ).rejects.toMatchObject({refusal: {code: 'too_large_unzipped', value: '2000'}});
    await expect(load(file.subarray(0, 900))).rejects.toThrow('no .xlsx workbook');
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
    '14. März 2025',
    '14 mars 2025',
    '令和7年3月14日',
    '1741953600',
  ])('reads %s', async date => {
    expect((await load(dated(date))).days?.from).toBe('2025-03-14');
  });

  it('lets any row settle the order of day and month', async () => {
    expect((await load(dated('01/02/2025', '13/02/2025'))).days?.from).toBe('2025-02-01');
    expect((await load(dated('01/02/2025', '02/13/2025'))).days?.from).toBe('2025-01-02');
  });

  it.each([
    [['01/02/2025'], '--dates dmy for 2025-02-01\n  --dates mdy for 2025-01-02'],
    [['25/03/14'], '--dates ymd for 2025-03-14'],
    [['13/02/2025', '02/13/2025'], 'Line 3: "02/13/2025" is not a date, or is not written like'],
    [['2025-02-28', '2025-02-29'], 'is not a date'],
    [['2025-02-28', 'March 2025'], 'is not a date'],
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
    expect(await load(priced(amount))).toMatchObject({total: String(cents / 100), currency});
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
        expect((await load(priced(format.format(cents / 100)))).total).toBe(String(cents / 100));
      }),
      {seed: 4, numRuns: 40},
    );
  });

  it('lets any row, or an option, settle the decimal mark', async () => {
    expect((await load(priced('1.234', '0,50'))).total).toBe('1234.5');
    expect((await load(priced('1,234'), {decimal: 'point'})).total).toBe('1234');
  });

  it('keeps fractions of a cent, unless told to round', async () => {
    expect((await load(priced('1.0050', '0.000001'))).total).toBe('1.005001');
    expect((await load(priced('1.0050', '-2.0040'), {round: true})).total).toBe('-0.99');
  });

  it('asks for the currency of a file in another language', async () => {
    await expect(load('Datum;Betrag\n01.02.2025;5')).rejects.toThrow('--currency EUR');
    await expect(load('Date;Montant\n01/02/2025;5 $')).rejects.toThrow('--currency CAD');
    await expect(load('Data;Importo\n2025-02-01;5')).rejects.toThrow('currency');
    await expect(load('Date,Store,Amount\n2025-02-01,渋谷,500')).rejects.toThrow('--currency JPY');
  });

  it('takes the currency from the header', async () => {
    expect((await load(priced('5').replace('amount', 'Amount (CAD)'))).currency).toBe('CAD');
  });

  it.each([
    [['1.234'], '--decimal point for 1.234\n  --decimal comma for 1234'],
    [['1.50', '1,50'], 'Line 3: "1,50" in "amount" is not a number'],
    [['$5', '€5'], 'Line 3: "€5" is in another currency'],
    [['5 kr'], '--currency'],
    [['1', '5k'], 'is not a number'],
    [['1', '5%'], 'is not a number'],
    [['1', '1.2E+05'], 'is not a number'],
    [['1', '1000000000000'], 'below a trillion'],
  ])('refuses %j', async (amounts, message) => {
    await expect(load(priced(...amounts))).rejects.toThrow(message);
  });
});

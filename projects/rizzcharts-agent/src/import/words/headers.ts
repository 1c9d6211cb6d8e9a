import type {Role} from '../preview';

/**
 * The headers that each role is known by, best first. A semicolon starts a lower rank: two amounts
 * or dates of one rank need a question. The ranks of amounts are net, plain, vague and gross. An
 * amount with tax is vague: it may or may not be before discounts.
 */
type Headers = Partial<Record<Role, string>>;

const english: Headers = {
  date: 'date, order date, sale date, sales date, transaction date, trans date, txn date, business date, invoice date, purchase date, date of sale, date of purchase, date ordered, date sold, receipt date, sold at, sold on; created at, created, created date, date created, created on, ordered at, placed at, order created at, date time, timestamp, order timestamp, transaction timestamp, opened; paid at, paid on date, payment date, posted date; day',
  time: 'time, order time, transaction time, sale time',
  amount:
    'net sales, net revenue, net sales amount, net amount, net total, net price, price net, amount after discount, total after discount; sales, revenue, total sales, total revenue, sales amount, sale amount, sales value, sales revenue, weekly sales, daily sales, turnover, takings, line total, line amount, line item total, line item amount, item total, extended price, ext price, amount, total, total amount, total price, total value, total spent, purchase amount, transaction amount, invoice amount, final amount; subtotal, order total, order amount, order value, order total amount, invoice total, grand total, amount paid, money, net; gross sales, gross revenue, gross amount, gross total, gross, gross price, price gross',
  price:
    'unit price, price per unit, price each, unit selling price, selling price, sales price, sale price, item price, line item price, product price, price, retail price, list price, rate',
  quantity:
    'quantity, qty, units, units sold, quantity sold, qty sold, quantity ordered, qty ordered, order quantity, order qty, transaction qty, line item quantity, item quantity, net quantity, net items sold, items sold, number of items, total units, total quantity, total qty',
  discount:
    'discount, discounts, discount amount, total discount, total discounts, discount value, discount applied, line discount, order discount',
  discount_rate: 'discount rate, discount percent, discount percentage, discount pct',
  refund:
    'amount refunded, refunded amount, refund amount, total refunded, refunds, refund, refunded, returns, return amount',
  cost: 'cogs, cost of goods sold, cost of goods, cost of sales, total cost, line cost, cost amount, total product cost, cost, costs',
  unit_cost: 'unit cost, cost per unit, cost per item, cost price, standard cost',
  profit:
    'profit, gross profit, total profit, net profit, profit amount, gross income, operating profit',
  currency: 'currency, currency code',
  id: 'line id, line item id, order line id, order item id, sale id, row id, id',
  order:
    'order id, order number, order no, order name, transaction id, order, invoice id, invoice number, invoice no, receipt id, receipt number, receipt, receipt no, invoice, sales order number, sales order id, increment id, order ref, transaction number, transaction no, ticket number, ticket id, check id, bill no',
  item: 'sku, line item sku, product variant sku, product id, item id, product code, item code, stock code',
  product:
    'product name, product title, line item name, product, item name, item, item title, product detail, product description, item description, product service, product service full name, menu item, article',
  store:
    'store name, store, branch name, branch, shop name, shop, outlet, store location, pos location name, pos location, location name, location, outlet name, restaurant, shopping mall',
  store_id:
    'store id, store code, store number, store no, store nbr, branch id, branch code, shop id, location id, outlet id, sales outlet id',
  city: 'store city, city, town, shipping city, ship city, ship to city, delivery city, post to city, town city, customer city, buyer city, billing city',
  state:
    'store state, state, province, state province, prefecture, shipping province name, shipping province, shipping state, ship state, ship to state, delivery state, ship to province region state, state province region county territory prefecture republic, customer state, buyer state, billing province, billing state',
  region: 'region, sales region, store region, region name, territory, area',
  country:
    'store country, country, country region, country code, shipping country, ship country, ship to country, delivery country, post to country, customer country, buyer country, billing country',
  lat: 'latitude, lat, store latitude, store lat',
  lng: 'longitude, lng, lon, long, store longitude, store lng',
  category:
    'category, product category, category name, item category, department, dept, product line, product type, item type, sales category, product group',
  subcategory: 'subcategory, product subcategory, subcategory name',
  channel: 'channel, sales channel, order channel, sales method',
  customer: 'customer name, customer, client name, client',
  customer_id: 'customer id, customer number, customer no, client id',
  cancelled:
    'cancelled at, canceled at, cancelled, canceled, is cancelled, is canceled, cancel date, cancelled date, cancellation date, void, voided, is void, is voided, voided at, refunded, is refunded, refund, is refund, returned, is returned, return, is return, deleted, is deleted, deleted at, is test',
};

const german: Headers = {
  date: 'datum, bestelldatum, verkaufsdatum, rechnungsdatum, belegdatum, auftragsdatum; buchungsdatum',
  time: 'uhrzeit, zeit',
  amount:
    'nettoumsatz, umsatz netto, nettobetrag, betrag netto, gesamt netto, netto; umsatz, betrag, erlös, gesamtpreis, gesamtbetrag, summe, gesamt; rechnungsbetrag, bruttobetrag, betrag brutto, gesamt brutto, brutto; bruttoumsatz, umsatz brutto',
  price: 'einzelpreis, stückpreis, verkaufspreis, preis',
  quantity: 'menge, anzahl, stückzahl, stück',
  discount: 'rabatt, rabattbetrag, nachlass',
  refund: 'erstattung, rückerstattung',
  cost: 'wareneinsatz, kosten',
  unit_cost: 'einkaufspreis, stückkosten',
  profit: 'gewinn, rohertrag, deckungsbeitrag',
  currency: 'währung',
  order:
    'bestellnummer, bestellnr, auftragsnummer, rechnungsnummer, rechnungsnr, belegnummer, belegnr, bonnummer, bonnr',
  item: 'artikelnummer, artikelnr',
  product: 'produkt, artikel, artikelname, artikelbezeichnung, bezeichnung',
  store: 'filiale, standort, geschäft, laden',
  store_id: 'filialnummer, filialnr',
  city: 'stadt, ort',
  state: 'bundesland',
  country: 'land',
  category: 'kategorie, warengruppe, produktkategorie',
  subcategory: 'unterkategorie',
  channel: 'kanal, vertriebskanal',
  customer: 'kunde, kundenname',
  customer_id: 'kundennummer, kundennr',
  cancelled: 'storniert, storno',
};

const french: Headers = {
  date: 'date de vente, date de commande, date commande, date de facture; jour',
  time: 'heure',
  amount:
    "montant ht, total ht, ca ht, chiffre d'affaires ht, ventes nettes; montant, chiffre d'affaires, ventes, ca, montant total; montant ttc, total ttc, ca ttc",
  price: 'prix unitaire ht, prix unitaire, prix unitaire ttc, prix',
  quantity: 'quantité, qté',
  discount: 'remise, réduction',
  refund: 'remboursement, montant remboursé',
  cost: 'coût',
  unit_cost: "coût unitaire, prix d'achat",
  profit: 'bénéfice, marge brute',
  currency: 'devise',
  order:
    'numéro de commande, n° de commande, n° commande, id commande, commande, numéro de facture, facture',
  item: 'id produit',
  customer_id: 'id client',
  product: 'produit, désignation',
  store: 'magasin, boutique, point de vente',
  city: 'ville',
  country: 'pays',
  category: 'catégorie, famille, rayon',
  subcategory: 'sous-catégorie',
  channel: 'canal, canal de vente',
};

const spanish: Headers = {
  date: 'fecha, fecha de venta, fecha de pedido',
  amount: 'ventas netas; importe, ventas, ventas totales, monto, ingresos, importe total',
  price: 'precio unitario, precio del producto, precio',
  quantity: 'cantidad, cantidad del producto, unidades, unidades vendidas',
  discount: 'descuento',
  cost: 'coste, costo',
  profit: 'beneficio, ganancia',
  currency: 'moneda',
  order: 'pedido, número de pedido, número de orden, factura',
  product: 'producto, nombre del producto',
  store: 'tienda, sucursal',
  city: 'ciudad',
  country: 'país',
  category: 'categoría',
  customer: 'cliente',
};

const japanese: Headers = {
  date: '日付, 売上日, 注文日, 販売日, 取引日, 受注日, 営業日, 年月日, 売上日付, 伝票日付, 会計日, 購入日; 日時, 注文日時, 取引日時, 販売日時, 売上日時, 会計日時',
  time: '時刻, 時間, 会計時間',
  amount:
    '純売上, 純売上高, 税抜金額, 税抜売上; 売上, 売上高, 売上金額, 売上額, 販売金額, 金額; 小計, 合計金額, 合計, 税込金額, 税込売上; 総売上, 総売上高',
  price: '単価, 販売単価, 商品単価, 販売価格, 価格',
  quantity: '数量, 個数, 販売数, 販売数量, 売上数量, 点数',
  discount: '値引, 値引き, 値引額, 値引き額, 割引, 割引額, ディスカウント',
  discount_rate: '割引率, 値引率',
  refund: '返金額, 返品額',
  cost: '売上原価, 原価金額, 原価',
  unit_cost: '原単価, 仕入単価',
  profit: '利益, 粗利, 粗利益, 粗利額, 売上総利益',
  currency: '通貨',
  id: '明細id',
  order: '注文番号, 伝票番号, 注文id, 取引id, 受注番号, 取引番号, レシート番号, 伝票no',
  item: '商品コード, 商品id, 品番',
  product: '商品名, 商品, 品名, 製品名',
  store: '店舗名, 店舗, 支店, 店名, 支店名',
  store_id: '店舗id, 店舗コード, 店舗番号',
  city: '都市, 市区町村',
  state: '都道府県',
  region: '地域, エリア',
  country: '国',
  lat: '緯度',
  lng: '経度',
  category: 'カテゴリ, カテゴリー, 商品カテゴリ, 大分類, 分類, 部門, 部門名, 商品分類',
  subcategory: 'サブカテゴリ, サブカテゴリー, 小分類',
  channel: 'チャネル, 販売チャネル',
  customer: '顧客名, 顧客, 得意先, 得意先名, 取引先',
  customer_id: '顧客id, 顧客コード, 会員id',
  cancelled: '取消区分, 取消フラグ, キャンセルフラグ, キャンセル日',
};

const languages = {en: english, de: german, fr: french, es: spanish, ja: japanese};
export type Language = keyof typeof languages;

/** The ranks of amounts that say whether discounts have been taken off. */
export const amountRanks = {net: 0, gross: 3};

/** What a header can mean. */
export interface Meaning {
  readonly role: Role;
  readonly language: Language;
  readonly rank: number;
  /** Its place among all known headers. */
  readonly position: number;
}

/** A note at the end of a header, as in "Amount (EUR)" or "Sales $". */
const note = /[([]([^()[\]]*)[)\]]$|[\s_](?:in )?(usd|eur|gbp|jpy|cad|aud|chf|inr|cents|\p{Sc})$/iu;

/** A header without what does not count: case, width, accents and punctuation. */
export function simplify(header: string): string {
  return header
    .normalize('NFKD')
    .toLowerCase()
    .replace(/#$/, 'no')
    .replace(/[^\p{L}\p{N}\u3099\u309a]/gu, '');
}

/** A header as lower-case words with spaces between: `unitPrice_2` is `unit price 2`. */
export function wordsOf(header: string): string {
  return header
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[-_.]/gu, ' ')
    .toLowerCase();
}

const meanings = new Map<string, Meaning[]>();
let position = 0;
for (const [language, headers] of Object.entries(languages) as [Language, Headers][]) {
  for (const [role, ranks] of Object.entries(headers) as [Role, string][]) {
    ranks.split(';').forEach((names, rank) => {
      for (const name of names.split(',').map(simplify).filter(Boolean)) {
        const meaning = {role, language, rank, position: position++};
        meanings.set(name, [...(meanings.get(name) ?? []), meaning]);
      }
    });
  }
}

export function meaningsOf(header: string): readonly Meaning[] {
  const bare = header.normalize('NFKC').trim().replace(note, '');
  return meanings.get(simplify(header)) ?? meanings.get(simplify(bare)) ?? [];
}

/** What a header says after its name, which may be a currency. */
export function noteOf(header: string): string {
  const match = note.exec(header.normalize('NFKC'));
  return match?.[1] ?? match?.[2] ?? '';
}

/** The unit that a title gives all money, as "Sales in thousands" does. */
export function unitOf(titles: readonly string[]): string {
  const unit = /\bin (thousands|millions|cents|tsd|teur|mio)\b|単位: ?(千|百万|万)円/i;
  return unit.exec(titles.join(' ').normalize('NFKC'))?.[0] ?? '';
}

/** What a header's figures are multiplied and divided by, as in "Sales (000s)". */
export function scaleOf(header: string, fileUnit: string): readonly [bigint, bigint] {
  const unit = ` ${(noteOf(header) || fileUnit).toLowerCase()} `;
  if (/(?<![2-9])000|千|thousand|tsd|teur|[^a-z]k(eur|usd)?[^a-z]/.test(unit)) return [1000n, 1n];
  if (/百万|million|mio|[^a-z]m[^a-z]/.test(unit)) return [1_000_000n, 1n];
  if (unit.includes('万')) return [10_000n, 1n];
  return [1n, /\b(cents?|pence)\b/.test(unit) ? 100n : 1n];
}

/** Words that make a column of figures a deduction, whatever else its header says. */
export const deductionWords = {
  discount:
    /discount|\bdisc(nt)?\b|(coupon|promo(tion)?) (amount|value)|rabatt|remise|descuento|値引|割引/,
  refund: /refund|erstatt|rembours|reembols|返金/,
};

/** Words that may mean the same, and so are worth a question. */
export const doubtfulWords = {
  discount:
    /coupon|voucher|promo|rebate|markdown|allowance|gutschein|nachlass|réduction|cupón|クーポン/,
  refund: /\breturn(s|ed)?\b(?! on)|cancell?ed|chargeback|retour|rückgabe|devol|devuelt|返品/,
};

/** Words in a header, as `wordsOf` gives it, that show what kind of column it is. */
export const headerWords = {
  identifier:
    /((?<!pa|vo|qu|br)id|\bno|nr|\bnum|number|nummer|numéro|code|key|ref|references?|token|index|sku|ean|upc|gtin|asin|#|番号|コード|编号)$|^(id |c[oó]digo |n°|unnamed|column \(|row$)/,
  label: /\b(date|hour|size|table|register|terminal|floor|grade|tier|level|class|type|group|flag)$/,
  calendar:
    /^((order|sales?|transaction|invoice) )?(year|quarter|qtr|month|week|day|weekday|day of (the )?week|jahr|monat|wochentag|année|mois|年|月|日|曜日)( ?(name|number|id))?$/,
  month: /^((order|sales?) )?(month|monat|mois|mes|月)( ?(name|number|id))?$/,
  average:
    /%|\b(rate|ratio|pct|percent(age)?|rating|score|per|avg|average|mean|margin|age|msrp|rrp|aov|balance|stock|inventory|days|cpi|unemployment|share|stars|satisfaction)\b|^unit |temp|(?<!(total|gross|net|ext|extended|shipping) )price|(?<!gesamt)preis|prix|precio|satz\b(?<!umsatz)|quote|taux|bewertung|単価|価格|率|評価|年齢|平均|在庫/,
  percent: /%|\b(pct|percent(age)?|prozent)\b|率/,
  money:
    /tax|vat|fee|cost|amount|total|sales|revenue|price|shipping|freight|tip|discount|refund|profit|gross|net|commission|duties|betrag|umsatz|steuer|mwst|preis|montant|tva|prix|額|税|料|価|売上/,
  /** What shows a discount or a refund to be no rate and no count. */
  inMoney: /amount|total|value|discounts|betrag|額/,
  currency: /currency|\b(ccy|curr?)\b|währung|devise|moneda|divisa|valuta|通貨/,
  listPrice: /(list|retail|original|regular|gross) price|\b(mrp|msrp|rrp)\b/,
  ofUnit: /unit|each|\bper\b|einzel|stück|単価/,
  /** What a payment service keeps. */
  fee: /^(?!.*(ship|deliver)).*(fees?\b|commission|gebühr|手数料)/,
  /** What a customer pays on top of the goods. */
  extra:
    /^(?!.*(discount|refund|cost|incl|excl|with|before|after|weight)).*(\b(tax(es)?|vat|gst|tips?|tva|iva)\b|shipping|delivery|freight|postage|mwst|steuer|versand|livraison|envío|送料|消費税|税額)/,
  takings:
    /^(?!.*(tax|vat|cost|cogs|profit|margin|unit|list|original|ship|qty|quantity|weight|due)).*(total|amount|revenue|sales?\b|paid|\bnet\b|final|金額)/,
  noDeduction:
    /before|after|\b(pre|post|less|net|with|without|incl|excl|max|non|per|unit|avg|average|number|num|no)\b|discounted|able\b|price|sales|revenue|tax|ship|deliver|fee|qty|quantity|units|items|\bcount|orders|days|[前後数]/,
  units:
    /((number|no) +of )?\b(qty|quantity|units|items|pcs|pieces|unidades|cantidad)\b|menge|quantité|数量?/,
  ofLine: /item|line|product/,
  ofOrder: /^(order|cart|invoice|grand) /,
};

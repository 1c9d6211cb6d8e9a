import type {Dataset, Field} from '../dataset/dataset';
import {fold, longestPhrase, phrases, type Kind, type Phrase} from './phrases';

type Entry = [keys: string, words: string, also?: 'top' | 'bottom' | 'goods'];

const header = ({key, label = key}: Field): string => fold(label).replaceAll('_', ' ');
const average = '(?:average|avg\\.?|mean)';

/** Whether a field's header has the word for a key, as "customer_age" has for `customers`. */
export const headerHolds = (field: Field, key: string): boolean =>
  new RegExp(`\\b${key.replaceAll('_', ' ').replace(/s$/, '')}s?\\b`).test(header(field));

/** Words by the keys that they may mean, best first. Else they mean a column headed by one of them. */
const measureWords: Record<string, string> = {
  revenue: `(?<!how_many_)(?:net_)?sales (?:net_|sales_)?revenues? revs? ^in_dollars turnover takings (?<='s_)purchases top_line (?:dollar|\\$)_sales 売り?上げ?(?:高|額|金額)?
    うりあげ 販売(?:額|金額|実績) 収益 金額 セールス 購入額 [年月]商`,
  profit: `(?:gross_)?profits? profitable earnings gross_income gp ma[kd](?:es?|ing)_(?:any_)?money 利益額? 粗利益?額? 売上総利益 儲[けか]っ?`,
  margin: `(?:gross_|profit_|gross_profit_)?margins? profitability (?:gross_)?profit_(?:%|pct|percent(?:age)?|ratio|rate) (?:売上)?(?:利益|粗利益?)率 gm gp_% マージン 収益性`,
  cost: 'costs? cogs cost_of_(?:goods(?:_sold)?|sales) (?:売上)?原価 コスト',
  discount: 'discount_amounts? (?:値引き?|割引)額',
  units: `units? unit_(?:sales|volume) quantit(?:y|ies) qty (?:sales_)?volumes? pieces items_sold
    (?<=(?:how_many|number_of|most|fewest)_)items (?:販売|売上)?(?:数量|個数|点数|台数|杯数) 販売[数量] 売上数`,
  'orders transactions': `(?:number|count)_of_sales sales_count (?<=how_many_)(?:sales|purchases) (?:販売|売上)?件数`,
  orders: `orders receipts tickets (?<=per_)order order_(?:count|volume|numbers) invoices deals? (?:注文|受注|オーダー|伝票|会計|レシート)(?:件?数|枚数)?`,
  'transactions orders': 'transactions transaction_(?:count|volume) 取引件?数?',
  customers: `customer_(?:count|numbers) (?:unique|distinct)_customers ^customers(?=_(?:by|per|in)) (?:顧客|客|購入者)の?数
    (?<=how_many.*|(?:(?:number|count|share|percent|percentage|%)_of(?:_our)?|most|fewest)_)(?:customers|clients|buyers|people|shoppers) (?:顧客|お客(?:様|さん))(?=[はが]何)`,
  average_order: `aov atv ${average}_(?:order|deal|basket|ticket|receipt|check|transaction|sale(?!s(?!_(?:value|size|amount)))s?|purchase|spend)(?:_(?:value|size|amount))?s?
    (?:order|basket|ticket)_(?:value|size) (?<=est_)baskets? (?:${average}_)?(?:revenue|sales|spend)_per_(?:order|transaction|receipt|ticket|visit) (?:平均)?(?:客単価|注文単価)
    平均(?:注文|購入)金?額`,
  average_price: `asp (?:${average}_)?(?:unit_|selling_|sales?_|item_)?prices? (?:revenue|price)_per_(?:unit|item)
    (?:平均)?(?:販売|商品)?(?:単価|価格) 値段`,
  rating: '(?:customer_)?(?:ratings?|satisfaction) rated 評価 (?:顧客)?満足度',
  tax: '(?:sales_)?tax(?:es)?(?:_\\d+%)? vat 消費税 税額?',
  shipping: '(?:shipping|freight|delivery)(?:_(?:costs?|fees?))? 配?送料',
};

const dimensionWords: Record<string, string> = {
  store: `stores? shops? branch(?:es)? outlets (?<=(?:by|per|each|which|top|best|worst)_)outlet  performers? store_by_store 店舗 お?店 支店 号店 ストア`,
  'store city': 'locations? sites? 拠点',
  city: '(?:customer_|store_)?cit(?:y|ies) towns? 都市 市',
  state: '(?:customer_|store_)?states? provinces? prefectures? 州 都道府県 県',
  region: `(?:customer_|store_|sales_)?regions? regional(?:ly)? areas? territor(?:y|ies) 地域 エリア 地方 地区`,
  country: 'country countries 国',
  category: `(?:product_)?cat[ae]gor(?:y|ies) cats? product_(?:lines?|types?|groups?) product(?=_mix) departments? depts?
    (?:kinds?|types?)_of_products? (?:製品|商品)?の?(?:カテゴリー?|分類|ジャンル|部門|種類|ライン) 商品(?=構成)`,
  subcategory: '(?:product_)?sub_cat(?:egor(?:y|ies)|s)? サブカテゴリー? [小中]分類',
  product: 'products? items? skus? models? (?:商品|製品)名? 品目 アイテム 機種 モデル',
  channel: '(?:sales_)?channels? (?:販売)?(?:チャネル|チャンネル|経路) 販路',
  customer:
    'customers? clients? accounts buyers? shoppers? spenders? who(?=_(?:has_|is_)?(?:buy|bought|spen[dt]|order|purchas)) 顧客 お?客(?:様|さん)? 取引先 得意先',
  weekday: `(?<=(?:by|per|each|which|what|best|worst|busiest|slowest)_)week_days? weekday(?=_breakdown) days?_of_(?:the_)?week
    (?<=(?:which|what)_)days?(?=_(?:do|does|sells?)\\b) 何?曜日`,
  segment: '(?:customer_)?segments? (?:顧客)?(?:セグメント|区分)',
  payment: 'payments?(?:_(?:methods?|types?|modes?))? tenders? (?:支払い?|決済)(?:方法|手段)?',
  ship_mode: `(?:ship|shipping|delivery)_(?:modes?|methods?|types?|options?|class(?:es)?) (?:配送|出荷|発送)(?:方法|モード|区分)`,
  customer_type: `(?:customer|member(?:ship)?)_types? types?_of_customers? (?:顧客|会員)(?:タイプ|種別|区分)`,
  gender: 'genders? sex 性別 男女',
  age: '(?:customer_)?age(?:_(?:group|band|range|bracket))?s? 年齢層? 年代 世代',
  color: 'colou?rs? 色 カラー',
  brand: 'brands? ブランド',
  rep: '(?:sales_)?reps? sales_(?:person|people|m[ae]n) employees? staff(?:_members?)? cashiers? sellers? 営業担当者? 担当者? スタッフ 従業員 店員',
};

const discountWords = 'discount(?:s|ed|ing)? markdowns? 値引き? 割引';
const rateWords = 'discount_rates? (?:値引き?|割引)率';
const bought = '(?<=(?:is|are|was|were|most|least|often|ly)_)(?:ordered|bought|purchased)';
const used = '(?:common|frequent|used?|chosen|choose)';

/** "Most used", "most often used" and "used the most" count, where "sold the most" is about money. */
const howOften = (end: string, verb: string): string =>
  `${end}_(?:(?:often|frequently|commonly)_)?${verb} ${verb}_(?:the_)?${end}(?:_(?:often|frequently))?`;

/** Words that name a measure together with an end of its ranking. */
const rankingWords: Entry[] = [
  [
    'profit',
    'unprofitable los(?:e|es|t|ing)_(?:us_)?(?:the_most_)?money los(?:es?|ing)_the_most(?=\\W*$) money_los(?:ing|ers) (?:at_a|ma(?:de|king)_a)_loss in_the_red negative_profit not_profitable 儲かって(?:い)?ない loss_making (?:biggest|largest|worst)_loss(?:es)? 赤字',
    'bottom',
  ],
  ['units revenue', '(?<=一番)人気(?=は|[?。]|$)', 'goods'],
  ['average_price', 'most_expensive priciest', 'top'],
  ['average_price', 'cheapest least_expensive 安い', 'bottom'],
  ['units orders transactions revenue', `popular 人気 ${howOften('most', bought)}`, 'top'],
  [
    'units orders transactions revenue',
    `least_popular unpopular ${howOften('least', bought)}`,
    'bottom',
  ],
  [
    'orders transactions revenue',
    `${howOften('most', used)} (?:よく|一番|最も)(?:使われ|利用され)`,
    'top',
  ],
  ['orders transactions revenue', howOften('least', used), 'bottom'],
];

/** The phrases for a dataset's fields. Those for a field that it lacks give a key that it lacks. */
export function fieldPhrases({measures, dimensions}: Dataset): Phrase[] {
  const {key} = longestPhrase(
    'rep',
    0,
    wordPhrases(dimensions, 'split', ['rep', dimensionWords['rep']]),
  );
  const hasStaff = dimensions.some(field => field.key === key);
  const rate = measures.find(({key, format}) => format === 'percent' && key.startsWith('discount'));
  return [
    // "How many customers" counts them, even where a column is headed Customer.
    ...wordPhrases(measures, 'measure', ['customers', measureWords['customers']]),
    ...(hasStaff ? phrases('who(?=_(?:sold|sells)) 誰(?=が.*売[っり])', {kind: 'split', key}) : []),
    ...dimensions.flatMap(field => headerPhrases(field, 'split')),
    ...measures.flatMap(field => headerPhrases(field, 'measure')),
    ...Object.entries(measureWords).flatMap(entry => wordPhrases(measures, 'measure', entry)),
    // A plain "discount" is the amount, or else the rate.
    ...wordPhrases(measures, 'measure', [`discount ${rate?.key}`, discountWords]),
    ...Object.entries(dimensionWords).flatMap(entry => wordPhrases(dimensions, 'split', entry)),
    ...phrases(rateWords, {kind: 'measure', key: rate?.key ?? 'discount_rate'}),
    ...rankingWords.flatMap(entry => wordPhrases(measures, 'measure', entry)),
  ];
}

function wordPhrases(fields: readonly Field[], kind: Kind, [keys, words, also]: Entry): Phrase[] {
  const [wanted, known] = [keys.split(' '), phrases(words, {})];
  const named = fields.find(field => longestPhrase(header(field), 0, known).text === header(field));
  const had = wanted.find(key => fields.some(field => field.key === key));
  return phrases(words, {kind, key: had ?? named?.key ?? wanted[0], also});
}

/** A column's own header, in the singular or the plural. */
function headerPhrases(field: Field, kind: Kind): Phrase[] {
  const words = header(field).match(/[\p{L}\p{M}\p{N}]+/gu);
  // The header of these, such as "Total" or "Customer", does not say what they measure.
  if (!words || !field.label || /^(revenue|orders|customers)$/.test(field.key)) return [];
  // A header such as DEALSIZE has lost its spaces.
  const parts = words.map(word => word.replace(/(?<=[a-z]{4})(?=[a-z]{4})/g, '_'));
  const stem = parts.join('\\P{L}{0,3}').replace(/(?<=\w{3})(y|ies|s)$/, '(?:$1|y|ies)?');
  return phrases(`${stem}(?:e?s)?`, {kind, key: field.key});
}

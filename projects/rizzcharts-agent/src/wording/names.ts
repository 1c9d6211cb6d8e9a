import {
  weekdays,
  type Dataset,
  type Field,
  type knownDimensions,
  type knownMeasures,
} from '../dataset/dataset';
import type {Language} from './wording';

type KnownKey = (typeof knownMeasures | typeof knownDimensions)[number];

const fieldNames: Record<KnownKey, Record<Language, string>> = {
  revenue: {en: 'Revenue', ja: '売上'},
  profit: {en: 'Profit', ja: '利益'},
  cost: {en: 'Cost', ja: '原価'},
  discount: {en: 'Discount', ja: '値引き'},
  units: {en: 'Units', ja: '販売数量'},
  orders: {en: 'Orders', ja: '注文数'},
  customers: {en: 'Customers', ja: '顧客数'},
  transactions: {en: 'Transactions', ja: '取引件数'},
  margin: {en: 'Margin', ja: '利益率'},
  average_order: {en: 'Average order', ja: '平均注文額'},
  average_price: {en: 'Average price', ja: '平均単価'},
  store: {en: 'Store', ja: '店舗'},
  city: {en: 'City', ja: '都市'},
  state: {en: 'State', ja: '州'},
  region: {en: 'Region', ja: '地域'},
  country: {en: 'Country', ja: '国'},
  category: {en: 'Category', ja: 'カテゴリ'},
  subcategory: {en: 'Sub-category', ja: 'サブカテゴリ'},
  product: {en: 'Product', ja: '商品'},
  channel: {en: 'Channel', ja: 'チャネル'},
  customer: {en: 'Customer', ja: '顧客'},
  weekday: {en: 'Weekday', ja: '曜日'},
};

const noValue = {en: '(none)', ja: '（未設定）'};

const generatedInJapanese = new Map(
  Object.entries({
    West: '西部',
    Midwest: '中西部',
    South: '南部',
    Northeast: '北東部',
    Apparel: 'アパレル',
    Electronics: '家電',
    'Home Goods': '生活雑貨',
    'Health & Beauty': '健康・美容',
    Other: 'その他',
    Tops: 'トップス',
    Bottoms: 'ボトムス',
    Outerwear: 'アウター',
    Footwear: 'シューズ',
    Phones: 'スマートフォン',
    Laptops: 'ノートパソコン',
    TVs: 'テレビ',
    Audio: 'オーディオ',
    Furniture: '家具',
    Kitchen: 'キッチン用品',
    Garden: '園芸',
    Skincare: 'スキンケア',
    Makeup: 'メイク用品',
    Wellness: 'ウェルネス',
    Toys: 'おもちゃ',
    Books: '書籍',
    'In store': '店頭',
    Online: 'オンライン',
    Pickup: '店頭受取',
  }),
);

/** What a measure or a dimension is called. */
export function fieldName({key, label}: Field, language: Language): string {
  // A state in a Japanese file is a prefecture, so its own header is the better name.
  if (key === 'state' && label && /[^ -~]/.test(label)) return label;
  if (Object.hasOwn(fieldNames, key)) return fieldNames[key as KnownKey][language];
  // A header such as payment_method has to stand in a sentence.
  return (label ?? key).replace(/(?<=\p{L})_(?=\p{L})/gu, ' ');
}

/** What a dimension's value is called. Imported names are the user's own, and stay. */
export function valueName(value: string, {generated}: Dataset, language: Language): string {
  if (!value) return noValue[language];
  if (language === 'en') return value;
  if (weekdays.includes(value)) return `${'月火水木金土日'[weekdays.indexOf(value)]}曜日`;
  return (generated && generatedInJapanese.get(value)) || value;
}

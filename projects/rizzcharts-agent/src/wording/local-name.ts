import type {Coverage} from '../data';
import {wordings, type Wording} from './wording';

const japanese = new Map(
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
  }),
);

/** A region's or a product's name in the user's language. Imported names are the user's own, and stay. */
export function localName(
  name: string,
  {coverage, words}: {coverage: Coverage; words: Wording},
): string {
  return (coverage.generated && words === wordings.ja && japanese.get(name)) || name;
}

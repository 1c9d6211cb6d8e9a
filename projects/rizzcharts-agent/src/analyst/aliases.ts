/** Other names for what the data may hold. One counts only where the data has its key. */
export const aliases: Readonly<Record<string, string>> = {
  west: 'western,西部,ウエスト',
  midwest: 'mid-west,mid west,midwestern,中西部',
  south: 'southern,南部',
  northeast: 'north-east,north east,northeastern,北東部,ノースイースト',
  east: 'eastern,東部',
  north: 'northern,北部',
  'los angeles': 'la,l.a.,ロサンゼルス,ロサンジェルス,ロス',
  'new york': 'nyc,new york city,ニューヨーク',
  'san francisco': 'sf,サンフランシスコ',
  'san diego': 'サンディエゴ',
  'st. louis': 'st louis,saint louis,セントルイス',
  chicago: 'シカゴ',
  seattle: 'シアトル',
  portland: 'ポートランド',
  denver: 'デンバー',
  austin: 'オースティン',
  dallas: 'ダラス',
  houston: 'ヒューストン',
  atlanta: 'アトランタ',
  miami: 'マイアミ',
  boston: 'ボストン',
  phoenix: 'フェニックス',
  minneapolis: 'ミネアポリス',
  detroit: 'デトロイト',
  columbus: 'コロンバス',
  'kansas city': 'kc,カンザスシティ,カンザスシティー',
  orlando: 'オーランド',
  nashville: 'ナッシュビル',
  charlotte: 'シャーロット',
  'new orleans': 'nola,ニューオーリンズ',
  philadelphia: 'philly,フィラデルフィア',
  pittsburgh: 'ピッツバーグ',
  providence: 'プロビデンス',
  buffalo: 'バッファロー',
  hartford: 'ハートフォード',
  soho: 'ソーホー',
  'santa monica': 'サンタモニカ',
  'long beach': 'ロングビーチ',
  'beverly hills': 'ビバリーヒルズ',
  hollywood: 'ハリウッド',
  pasadena: 'パサデナ',
  brooklyn: 'ブルックリン',
  downtown: 'ダウンタウン',
  apparel: 'clothing,clothes,fashion,アパレル,衣料品,衣料,衣類,洋服',
  electronics: 'electronic,エレクトロニクス,家電,電子機器,電化製品',
  'home goods': 'home,homeware,housewares,ホームグッズ,家庭用品,生活雑貨,ホーム用品',
  'health & beauty':
    'beauty,health,h&b,ヘルス&ビューティー,ヘルス&ビューティ,健康・美容,健康と美容,美容',
  tops: 'トップス',
  bottoms: 'ボトムス',
  outerwear: 'outer wear,アウター',
  footwear: 'shoes,靴,シューズ',
  phones: 'phone,smartphones,スマホ,スマートフォン',
  laptops: 'laptop,ノートパソコン,ノートpc',
  tvs: 'tv,televisions,テレビ',
  audio: 'オーディオ',
  furniture: '家具',
  kitchen: 'キッチン用品,キッチン',
  garden: 'ガーデン,園芸',
  skincare: 'skin care,スキンケア',
  makeup: 'cosmetics,メイク用品,化粧品,コスメ',
  wellness: 'ウェルネス',
  toys: 'toy,おもちゃ,玩具',
  books: '書籍,本',
};

const states = `Alabama,AL,アラバマ Alaska,AK,アラスカ Arizona,AZ,アリゾナ Arkansas,AR,アーカンソー
  California,CA,カリフォルニア Colorado,CO,コロラド Connecticut,CT,コネチカット Delaware,DE,デラウェア
  Florida,FL,フロリダ Georgia,GA,ジョージア Hawaii,HI,ハワイ Idaho,ID,アイダホ Illinois,IL,イリノイ
  Indiana,IN,インディアナ Iowa,IA,アイオワ Kansas,KS,カンザス Kentucky,KY,ケンタッキー
  Louisiana,LA,ルイジアナ Maine,ME,メイン Maryland,MD,メリーランド Massachusetts,MA,マサチューセッツ
  Michigan,MI,ミシガン Minnesota,MN,ミネソタ Mississippi,MS,ミシシッピ Missouri,MO,ミズーリ
  Montana,MT,モンタナ Nebraska,NE,ネブラスカ Nevada,NV,ネバダ New_Hampshire,NH,ニューハンプシャー
  New_Jersey,NJ,ニュージャージー New_Mexico,NM,ニューメキシコ New_York,NY,ニューヨーク
  North_Carolina,NC,ノースカロライナ North_Dakota,ND,ノースダコタ Ohio,OH,オハイオ Oklahoma,OK,オクラホマ
  Oregon,OR,オレゴン Pennsylvania,PA,ペンシルベニア Rhode_Island,RI,ロードアイランド
  South_Carolina,SC,サウスカロライナ South_Dakota,SD,サウスダコタ Tennessee,TN,テネシー Texas,TX,テキサス
  Utah,UT,ユタ Vermont,VT,バーモント Virginia,VA,バージニア Washington,WA,ワシントン
  West_Virginia,WV,ウェストバージニア Wisconsin,WI,ウィスコンシン Wyoming,WY,ワイオミング`
  .toLowerCase()
  .split(/\s+/)
  .map(entry => entry.replace('_', ' ').split(','));

/** Postal codes that are also words, and so name a state only after "in". */
export const wordLikeCodes = ['hi', 'id', 'in', 'me', 'oh', 'ok', 'or'];

/** The ways to say a state that the data calls `name`, in lower case. */
export function stateSpellings(name: string): string[] {
  const [full, code, japanese] = states.find(entry => entry.includes(name)) ?? [];
  if (!full) return [name];
  const short = wordLikeCodes.includes(code) ? `in ${code}` : code;
  return [full, `${full} state`, `state of ${full}`, short, japanese, `${japanese}州`];
}

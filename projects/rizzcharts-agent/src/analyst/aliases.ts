/** Groups of names that mean the same. Where the data has one of a group, all of them name it. */
export const aliases = `west,western,西部,ウエスト midwest,midwestern,中西部 south,southern,南部 northeast,northeastern,北東部 east,eastern,東部
  north,northern,北部 central,中部,中央 los_angeles,la,ロサンゼルス,ロサンジェルス,ロス new_york_city,nyc,new_york,ニューヨーク san_francisco,sf,サンフランシスコ
  san_diego,サンディエゴ st_louis,saint_louis,セントルイス chicago,シカゴ seattle,シアトル portland,ポートランド denver,デンバー austin,オースティン dallas,ダラス
  houston,ヒューストン atlanta,アトランタ miami,マイアミ boston,ボストン phoenix,フェニックス minneapolis,ミネアポリス detroit,デトロイト columbus,コロンバス
  kansas_city,kc,カンザスシティ,カンザスシティー orlando,オーランド nashville,ナッシュビル charlotte,シャーロット new_orleans,nola,ニューオーリンズ
  philadelphia,philly,フィラデルフィア pittsburgh,ピッツバーグ providence,プロビデンス buffalo,バッファロー hartford,ハートフォード soho,ソーホー santa_monica,サンタモニカ
  long_beach,ロングビーチ beverly_hills,ビバリーヒルズ hollywood,ハリウッド pasadena,パサデナ brooklyn,ブルックリン downtown,ダウンタウン chicago_loop,シカゴループ tokyo,東京
  osaka,大阪 united_states,usa,us,the_us,アメリカ,米国 united_kingdom,uk,イギリス,英国 apparel,clothing,clothes,アパレル,衣料品,衣料,衣類,洋服
  electronics,エレクトロニクス,家電,電子機器,電化製品 home_goods,homeware,housewares,ホームグッズ,家庭用品,生活雑貨 health_&_beauty,h&b,ヘルス&ビューティー,健康と美容,美容
  footwear,shoes,靴 phones,smartphones,スマホ laptops,ノートpc tvs,tv,televisions furniture,家具 kitchen,キッチン garden,ガーデン
  makeup,cosmetics,化粧品,コスメ toys,玩具 books,本 technology,tech,テクノロジー office_supplies,事務用品,オフィス用品 online,web,ecommerce,オンライン,ネット,ec,通販
  in_store,店頭,実店舗 pickup,click_and_collect,ピックアップ,店舗受取,店頭受け取り cash,現金 credit_card,クレジットカード,クレカ ewallet,電子マネー female,women,女性
  male,men,男性 member,会員 consumer,個人,消費者 corporate,法人 asia,アジア europe,ヨーロッパ,欧州 africa,アフリカ oceania,オセアニア
  north_america,北米 south_america,南米 middle_east,中東`;

/** The states of the US: name, postal code, Japanese name. */
export const states = `alabama,al,アラバマ alaska,ak,アラスカ arizona,az,アリゾナ arkansas,ar,アーカンソー california,ca,カリフォルニア colorado,co,コロラド
  connecticut,ct,コネチカット delaware,de,デラウェア florida,fl,フロリダ georgia,ga,ジョージア hawaii,hi,ハワイ idaho,id,アイダホ illinois,il,イリノイ
  indiana,in,インディアナ iowa,ia,アイオワ kansas,ks,カンザス kentucky,ky,ケンタッキー louisiana,la,ルイジアナ maine,me,メイン maryland,md,メリーランド
  massachusetts,ma,マサチューセッツ michigan,mi,ミシガン minnesota,mn,ミネソタ mississippi,ms,ミシシッピ missouri,mo,ミズーリ montana,mt,モンタナ
  nebraska,ne,ネブラスカ nevada,nv,ネバダ new_hampshire,nh,ニューハンプシャー new_jersey,nj,ニュージャージー new_mexico,nm,ニューメキシコ new_york,ny,ニューヨーク
  north_carolina,nc,ノースカロライナ north_dakota,nd,ノースダコタ ohio,oh,オハイオ oklahoma,ok,オクラホマ oregon,or,オレゴン pennsylvania,pa,ペンシルベニア
  rhode_island,ri,ロードアイランド south_carolina,sc,サウスカロライナ south_dakota,sd,サウスダコタ tennessee,tn,テネシー texas,tx,テキサス utah,ut,ユタ
  vermont,vt,バーモント virginia,va,バージニア washington,wa,ワシントン west_virginia,wv,ウェストバージニア wisconsin,wi,ウィスコンシン wyoming,wy,ワイオミング`;

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const [english, japanese] = ['en', 'ja'].map(l => new Intl.DisplayNames(l, {type: 'region'}));

/** The Japanese names of countries, by their English ones. */
export const countries = new Map(
  letters.flatMap(a => letters.map(b => [english.of(a + b), japanese.of(a + b)] as const)),
);

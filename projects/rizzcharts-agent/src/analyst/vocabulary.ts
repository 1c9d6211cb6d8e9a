import {mostStores} from '../reports/query';
import {phrases, type Concept, type Phrase} from './scanner';

const lastYear =
  "(?:the_)?(?:same_(?:period|time|quarter|months?)_)?(?:(?:last|previous|prior)_year(?:'s)?|a_year_(?:ago|earlier|before)|year_before)";

const wordsFor: Record<Concept, string> = {
  sales: `sales? revenues? turnover takings sell sells sold selling earn(?:ed)? made make totals?
    numbers figures results performance perform(?:s|ed|ing)? doing going business
    (?:bring|brought)_in money happen(?:ed|ing)
    売り?上げ?(?:高|額|金額)? 販売(?:額|実績|状況)? 収益 業績 実績 成績 合計 総額 総売り?上げ? 数字
    売れ(?:た|て|ている|てる|ました|行き) 調子 状況 パフォーマンス セールス 金額`,
  categories: `(?:product_)?(?:sub_)?cat[ae]gor(?:y|ies) product_(?:lines?|types?|groups?|mix) departments?
    (?:kinds?|types?)_of_products? what(?:'s|_is|_was)?_(?:sold|sells|selling)(?:_the)?_(?:best|most|well)
    (?:製品|商品|サブ)?(?:の)?カテゴリー? (?:製品|商品)?(?:分類|ジャンル|部門|種類) 商品構成
    (?:best|top)_sellers
    何が(?:一番|よく|最も)?売れ`,
  parts: `break_downs? broken_down break(?:s|ing)? split splits mix shares? composition distribution
    distributed percent(?:ages?)? proportions? pie dough?nut donut contribut(?:e|ed|ions?) make_up
    c[oa]mes?_from
    内訳 構成比? 割合 比率 シェア 円グラフ ドーナツ 分布`,
  stores: `stores? shops? branch(?:es)? locations? outlets? performers? sites? 店舗 お?店 支店 拠点 ストア`,
  eachStore: `(?:by|per|each|every|which|what)_(?:stores?|shops?|branch(?:es)?|locations?) store_by_store
    (?:店舗|支店|店)(?:別|ごと|毎) 各店舗? どのお?(?:店舗|支店|店)`,
  regions: `(?:by|per|each|every|across|between|top|best|worst|rank|compare)_(?:the_|our_)?(?:performing_)?regions?
    (?:which|what)_regions? regions regional
    (?:地域|エリア|地方)(?:別|ごと|毎|ランキング) どの(?:地域|エリア|地方)`,
  outliers: `outliers? outlying anomal(?:y|ies|ous) unusual(?:ly)?(?:_(?:high|low|well|badly|strong|weak)(?:_or_(?:low|badly|poorly|weak))?)?
    abnormal(?:ly)? unexpected(?:ly)? odd strange weird exception(?:s|al) surpris(?:es|ing)
    (?:stand|stands|stood|standing|stick|sticks|stuck)_outs? out_of_(?:line|the_ordinary)
    (?:under|over|out)_perform(?:s|ed|ing|ers?)? deviat(?:e|ed|es|ing|ions?) struggling
    (?:needs?|needing|requires?)_(?:my_)?attention (?:(?:above|below|off)_)?(?:their_|its_)?baselines?
    (?:well|high|good)_or_(?:badly|poorly|low|bad) (?:(?:way|far)_)?(?:above|below)(?:_or_below)?_(?:normal|expectations|expected)
    (?:beat|missed|exceeded)_expectations (?:behav(?:e|ed|ing)_)?different(?:ly)?_from_(?:the_)?(?:rest|others)
    (?:should_(?:i|we)_)?(?:be_)?(?:worry|worried|concerned)_about 他の?(?:店舗?)?と(?:比べて|違う|異なる)
    外れ値 はずれ値 異常値? 例外的? 特異 突出 目立[つっ] 際立[つっ] 不振 不調 好調 要注意 注意が必要
    おかしい おかしな 変わった (?:いつも|普段|通常)と(?:違う|異なる) 乖離 アウトライ[アヤ]ー?`,
  map: 'maps? where(?=_are_(?:all_)?(?:our|my|the)_stores) 地図 マップ',
  overTime: `trend(?:s|ed|ing|line)? over_time monthly (?:by|per|each|every)_month month_(?:by|to)_month
    (?:which|what|best|worst|top|strongest|weakest|peak|slowest|busiest)_months? history historical
    timeline trajectory seasonal(?:ity)? line_(?:chart|graph) evolv(?:e|ed) develop(?:ed|ment)
    トレンド 推移 傾向 動向 月(?:別|次|ごと|毎) 毎月 時系列 折れ線 どの月 何月 季節性`,
  growth: `year_(?:over|on|to)_year yoy y/y growth grow(?:s|n|ing)? grew chang(?:e|es|ed|ing)
    up_or_down increas(?:e|ed|ing) decreas(?:e|ed|ing) declin(?:e|ed|ing)
    (?:(?:up|down|better|worse|higher|lower|ahead|behind)_)?(?:vs\\.?|versus|against|than|with|compared?_(?:to|with|against)|relative_to)_${lastYear}
    (?:up|down|ahead)_(?:on|from|of)_${lastYear} (?:changed|grown)_(?:since|from)_${lastYear} to_${lastYear}
    (?:前年|昨年|去年)(?:同期|同月)?(?:対?比|(?:と|に)の?(?:比べ|比較)|より) 対前年比? 昨対比? 前年同[期月]
    成長率? 伸び率? 増減 変化 増え 減っ`,
  overview: `overview summary summari[sz]e dashboard snapshot highlights kpis? headlines? recap run_down
    big_picture at_a_glance key_(?:figures|metrics|numbers) how_(?:are|did|were)_(?:we|things)
    概要 概況 サマリー? 要約 まとめ ダッシュボード 全体像 ハイライト 主要指標`,
  top: `top best highest leading strongest biggest largest most rank(?:s|ed|ing|ings)? leaderboard
    leaders? lead leads led
    トップ 上位 ベスト ランキング 順位 売れ筋 高い 多い 良い よい 最高 最大 1位 人気`,
  bottom: `bottom worst lowest weakest smallest least poorest
    ワースト 下位 最下位 低い 少ない 悪い 最低 売れて(?:い)?ない`,
  compare: 'compar(?:e|ing|ison) 比較 比べ',
  against:
    'vs\\.? versus against than compared?_(?:to|with) relative_to [とに]の?(?:比べ|比較) より 対',
  range: 'to between [-–~〜]',
  since: 'since から 以降 以来',
  until: 'through thru until till up_to まで',
  followUp: `^(?:(?:ok|okay|thanks),?_)?(?:and|now|then|also|just|only) (?:what|how)_about instead again
    (?:that|the_same|same)(?:_(?:period|quarter|month|year|region|store|category|thing))? those it
    ^(?:それ)?(?:では|じゃあ?|なら) ^次[はに] 同じ(?:期間|地域|条件)? その(?:期間|地域|店舗?)? それ 場合 もう一度`,
  everywhere: `(?:all|every)_(?:the_)?regions nation_wide company_wide everywhere whole_(?:company|country)
    全地域 全国 全社 (?:全て|すべて)の地域`,
  everything: 'all_(?:product_)?categories 全カテゴリー? (?:全て|すべて)のカテゴリー?',
  help: `help hello hi hey good_(?:morning|afternoon|evening) who_are_you how_are_you(?:_doing)?(?:_today)?
    what_(?:else_)?can_(?:you|i)_(?:do|ask|answer|show)
    こんにちは こんばんは おはよう(?:ございます)? ヘルプ 使い方 何が(?:でき|出来)(?:る|ます)`,
  thanks: 'thanks thank_you cheers ありがとう(?:ございま(?:す|した))? どうも',
};

/** Words that change nothing about what is asked. */
const connectives = `a an the my our your we us i me you they them its their this these there here
  '?s '(?:d|ll|m|re|ve) is are was were be been am do does did has have had can could would should may_(?:i|we)
  of for in on at by per from with within during over across among about around into as and or so also
  please pls kindly just only now ok okay well really quick(?:ly)? brief short simple full whole entire
  what whats which who how how_many(?=.*outlier) where any anything some all each every overall current(?:ly)? latest recent(?:ly)?
  show(?:s|ing)? display give get got tell see view look(?:s|ed|ing)? like want need let list find check
  plot draw chart graph visuali[sz](?:e|ation) report data table analy[sz](?:e|is) identify spot flag
  highlight open (?:pull|bring)_up know wondering curious interested go went come came that_(?:are|were|is|have)
  down(?=_by|_in(?:to)?|$) any_other annual (?<=the_|full_)year how_much so_far details? detailed info(?:rmation)? drill_(?:down|into)
  region area company period calendar terms dollars amount fare[ds]? grouped sorted ones? located
  の は を が に で と も か な て し た ね よ へ や だ る い お ご って です でした でしょう だった ます ました ません います いました
  ください 下さい くれ くれる もらえ いただけ 頂け ほしい 欲しい たい お?願い(?:します|いたします)?
  ある あり あっ いる いま なっ する され した して でき ないか ないですか について における に関して に関する ついて
  どう どんな どの どれ どこ どのよう どの[くぐ]らい どれ[くぐ]らい いくら いかが 何 なに 何か 感じ ちょっと だけ のみ
  表示 見せ みせ 見 教え おしえ 知り 出し 示し 確認 調べ 分析 作成 作っ 描い 可視化 一覧 詳細 詳しく 様子 探し
  開い 分け 動き
  グラフ チャート データ レポート 別 ごと 毎 各 全 全体 全て すべて 地域 エリア 地区 地方 期間 中 内 分 順 的
  年間 私 我々 うち 当社 弊社 自社 一番 いちばん 最も もっとも よく 最近 最新 現在 今 直近`;

/** Sayings whose words are known one by one, and would otherwise be taken for another question. */
const beyondTheAnalyst = `(?:month|quarter|week)_(?:over|on)_(?:month|quarter|week) 前(?:月|期|四半期|週)比
  sales_(?:tax|reps?|people|team|staff) how_(?:do|can|could|should)_(?:i|we)_(?!see|do|compare|look)[a-z]+
  (?:what|which)_should_(?:i|we) should_(?:i|we) going_to (?:はなぜ|なぜ|どうして|どうすれば|どうしたら|どうなる|いつ|だれ)
  ない ではない でない じゃない いない しない`;

const numberWords = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Matches a small number, in digits or in English. */
export const numberPattern = `(\\d{1,3}|${numberWords.join('|')})`;

/** The value of what `numberPattern` matched. */
export function numberOf(text: string): number {
  return numberWords.indexOf(text) + 1 || Number(text);
}

const ranked =
  '(?:top|best|highest|strongest|biggest|largest|bottom|worst|lowest|weakest|smallest)';

/** Every English and Japanese phrase that is about neither time nor a name in the data. */
export const vocabulary: readonly Phrase[] = [
  ...phrases(beyondTheAnalyst, {unsupported: true}),
  ...Object.entries(wordsFor).flatMap(([concept, words]) =>
    phrases(words, {concept: concept as Concept}),
  ),
  ...phrases(
    `(?<=${ranked}_|トップ_|上位_|下位_|ベスト_|ワースト_)${numberPattern}(?:件|位|つ)?
    ${numberPattern}(?=_${ranked}|_(?:stores|shops|branches|店)) (\\d{1,2})[つ件]`,
    count => ({count: numberOf(count)}),
  ),
  ...phrases('all_(?:of_)?(?:the_|our_|my_)?stores 全店舗?', {
    concept: 'stores',
    count: mostStores,
  }),
  ...phrases(connectives, {}),
];

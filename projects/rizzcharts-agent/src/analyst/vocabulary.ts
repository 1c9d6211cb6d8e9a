import type {Grouping} from '../data';
import type {Step} from '../reports/period';
import {mostRanked, type Query} from '../reports/query';
import {wordLikeCodes} from './aliases';
import {connectives} from './connectives';
import {numberOf, numberPattern} from './numbers';
import {phrases, type Concept, type Meaning, type Phrase} from './scanner';

const lastYear =
  "(?:the_)?(?:same_(?:period|time|quarter|months?)_)?(?:(?:last|previous|prior)_(?:year|yr)(?:'s)?|[lp]y|a_year_(?:ago|earlier|before)|year_before)";
const against = '(?:vs\\.?|versus|against|than|with|compared?_(?:to|with|against)|relative_to)';
const lastYearInJapanese = '(?:前年|昨年|去年)(?:同期|同月)?';
const ranked =
  '(?:top|best|highest|strongest|biggest|largest|fastest|bottom|worst|lowest|weakest|smallest|slowest)';
const each = '(?:by|per|each|every|which|what)';
const eachInJapanese = '(?:別|ごと|毎|単位)';

const concepts: Record<Concept, string> = {
  sales: `sales? revenues? revs? turnover takings sell sells sold selling earn(?:ed)? made make generated grossing landed tracking
    numbers figures results performance perf perform(?:s|ed|ing)? doing going done business
    (?:brings?|brought|takes?|took)_in money happen(?:ed|ing) top_line
    売り?上げ?(?:高|額|金額)? うりあげ 販売(?:額|実績|状況)? 収益 業績 実績 成績 数字 数値
    売れ(?:た|て|ている|てる|ました|行き) 調子 状況 パフォーマンス セールス 金額`,
  total: 'totals? sum combined together 合計 総額 総売り?上げ? トータル 累計 合算',
  average: 'average avg\\.? mean(?=_(?:month|sales|revenue)) 平均',
  parts: `break_downs? broken?_(?:down|out) break(?:s|ing)?(?:_out)? split splits mix composition distribution
    distributed down(?=_by|_in?to) (?<=break.*)down c[oa]mes?_from 内訳 構成比? 分布`,
  share: `shares? percent(?:ages?)? pct % proportions? portion fraction contribut(?:es?|ed|ions?) ma[kd]es?_up
    account(?:s|ed)?_for 割合 比率 シェア 占め 何パーセント 何割`,
  stores: `stores? shops? branch(?:es)? locations? outlets? performers? sites? 店舗 お?店 支店 拠点 ストア`,
  allStores:
    'all_(?:of_)?(?:the_|our_|my_)?(?:stores|locations|shops|branches) 全店舗? (?:全て|すべて)の店舗?',
  outliers: `(?:regional_)?outliers?(?:(?:_stores)?_by_region)? outlying anomal(?:y|ies|ous)
    unusual(?:ly)?(?:_(?:high|low|well|badly|strong|weak)(?:_or_(?:low|badly|poorly|weak))?)?
    abnormal(?:ly)? unexpected(?:ly)? odd strange weird exception(?:s|al) surpris(?:es|ing) red_flags? (?:looks?|seems?)_off
    (?:stand|stands|stood|standing|stick|sticks|stuck|jumps?|jumped)_outs? out_of_(?:line|the_ordinary)
    (?:under|over|out)_perform(?:s|ed|ing|ers?)? deviat(?:e|ed|es|ing|ions?) struggling lagging in_trouble
    problem(?=_stores) (?:needs?|needing|requires?)_(?:my_)?attention (?:(?:above|below|off)_)?(?:their_|its_)?baselines?
    (?:doing_)?(?:well|high|good)_or_(?:badly|poorly|low|bad) (?:(?:way|far)_)?(?:above|below)(?:_or_below)?_(?:normal|expectations|expected)
    (?:beat|missed|exceeded)_expectations (?:behav(?:e|ed|ing)_)?different(?:ly)?_from_(?:the_)?(?:rest|others)
    (?:should_(?:i|we)_)?(?:be_)?(?:worry|worried|concerned)_about 他の?(?:店舗?)?と(?:比べて|違う|異なる)
    (?:地域(?:別|ごと)の?)?外れ値 はずれ値 異常値? 例外的? 特異 突出 目立[つっ] 際立[つっ] 不振 不調 好調 要注意 注意が必要 問題の?ある 苦戦
    おかしい おかしな 変わった (?:いつも|普段|通常)と(?:違う|異なる) 乖離 アウトライ[アヤ]ー?`,
  map: 'maps? where(?=_are_(?:all_)?(?:our|my|the)_stores) 地図上? マップ',
  overTime: `trend(?:s|ed|ing|line)? over_time history historical timeline trajectory
    seasonal(?:ity)? evolv(?:e|ed) develop(?:ed|ment) トレンド 推移 傾向 動向 時系列 季節性`,
  yearOnYear: `year_(?:over|on|to)_year y_o_y y/y (?:(?:up|better|higher|ahead)_)?${against}_${lastYear}
    (?:up|ahead)_(?:on|from|of)_${lastYear} (?:changed|grown)_(?:since|from)_${lastYear} to_${lastYear} beat_${lastYear}
    ${lastYearInJapanese}(?:対?比|(?:と|に)の?(?:比べ|比較)|より|を上回[っり]|超え) 対前年比? 昨対比? 前年同[期月](?!は)`,
  growth: `(?<=(?:what|which).*)trending_up growth grow(?:s|n|ing)? grew chang(?:e|es|ed|ing) up up_or_down better_or_worse increas(?:e|es|ed|ing)
    improv(?:ed|ing|ement) ris(?:e|en|ing) rose gain(?:s|ed|ers)? (?:doing|did|do)_well
    成長率? 伸び率? 伸ばし 増減率? 変化 増え 増加 増収 上が[っり] 上昇`,
  decline: `(?<=(?:what|which).*)trending_down down decreas(?:e|es|ed|ing) declin(?:e|es|ed|ing) drop(?:s|ped|ping)? f[ae]ll(?:en|ing)? shr[iau]nk(?:ing)?
    slump(?:ed)? dip(?:ped)? (?:doing|did|do)_(?:badly|poorly)
    (?:down|worse|lower|behind|less)_(?:${against}|on|from)?_${lastYear}
    伸びて(?:い)?ない 伸び悩[みん]で? 減[っり] 減少 減収 落ち(?:込[みん]で?)? 下が[っり] 低下 ${lastYearInJapanese}(?:割れ|を下回[っり])`,
  overview: `overview summary summari[sz]e dashboard snapshot highlights kpis? headlines? recap run_down
    big_picture at_a_glance key_(?:figures|metrics|numbers) how_(?:are|did|were)_(?:we|things) how(?:'s|_is)_it_going
    概要 概況 サマリー? 要約 まとめ ダッシュボード 全体像 ハイライト 主要指標`,
  top: `top best highest leading strongest biggest largest fastest most rank(?:s|ed|ing|ings)? leaderboard
    leaders? lead leads led winners? number_one (?:no\\.?|#)_1
    トップ 上位 ベスト ランキング 順位 売れ筋 高い 多い 良い よい 大きい 最高 最大 [1一]位 人気 (?:高|多|良|よ)かった
    (?:一番|いちばん|最も|もっとも)(?!.*(?:低|少な|悪|小さ|ない))`,
  bottom: `bottom worst lowest weakest smallest slowest least poorest laggards? ascending (?:low|lowest|smallest|worst)_to_(?:high|highest|largest|best)
    ワースト 下位 最下位 (?:一番|いちばん|最も|もっとも)(?=.*(?:低|少な|悪|小さ|ない)) (?:低|少な|悪|小さ)(?:い|かった) 最低
    売れて(?:い)?ない [良よ]くない`,
  compare: 'compar(?:e|es|ed|ing|ison) differences? stacks?_up 比較 比べ 違い 差',
  against: `vs\\.? versus against (?:(?:better|worse|higher|lower|more|less)_)?than compared?_(?:to|with) relative_to beat outs(?:ell|old)
    (?<=\\b(?:up|down|grew|grown|changed?|increased?|decreased?|dropped|fell|rose)\\s)from
    [とに]の?(?:比べ|比較) より 対`,
  range: 'to between [-–~〜] にかけて',
  since: 'since から 以降 以来',
  until: 'through thru until till up_to まで',
  ended:
    '(?:last|past)(?=_(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter|holiday|christmas|black|q[1-4]))',
  fiscal: `fy_'?\\d* fiscal(?:_year)? financial_year (?:\\d+|[今昨前本])?年度 [今前当上下]期(?!間)`,
  followUp: `^(?:(?:ok|okay|thanks|great|nice)[,.!]?_)?(?:and|now|then|also|just|only) then (?:what|how)_about instead again
    (?:that|the_same|same)(?:_(?:period|quarter|month|year|region|store|category|thing))? those it
    ^(?:それ)?(?:では|じゃあ?|なら) なら ^次[はに] 同じ(?:期間|地域|条件)? その(?:期間|地域|店舗?)? それ これ 場合 もう一度 今度`,
  everywhere: `(?:all|every)_(?:the_)?regions nation_wide national(?:ly)? company_wide everywhere (?:whole|entire)_(?:company|country|chain)
    全地域 全国 全社 全米 (?:全て|すべて)の地域`,
  everything:
    'all_(?:product_)?categories all_products 全カテゴリー? 全商品 (?:全て|すべて)のカテゴリー?',
  help: `help hello hi hey (?:good_)?morning(?=[,.!]) good_(?:morning|afternoon|evening) who_are_you how_are_you(?:_doing)?(?:_today)?
    what_(?:else_)?can_(?:you|i)_(?:do|ask|answer|show)
    こんにちは こんばんは おはよう(?:ございます)? ヘルプ 使い方 何が(?:でき|出来)(?:る|ます)`,
  thanks: 'thanks thx thank_you cheers ありがとう(?:ございま(?:す|した))? どうも',
};

const groupings: Record<Grouping, string> = {
  store: `${each}_(?:stores?|shops?|branch(?:es)?|locations?) store_by_store
    (?:店舗|支店|店)${eachInJapanese} 各店舗? どのお?(?:店舗|支店|店)`,
  city: `${each}_city (?<=${ranked}.*)city cities 都市 市別`,
  state: `${each}_state (?<=${ranked}.*)state states 州 都道府県 県別`,
  region: `(?:${each}|across|between|rank|compare)_(?:the_|our_)?regions? (?<=${ranked}_(?:\\w+_)?)region regions regional
    (?:地域|エリア|地方)(?:${eachInJapanese}|の?(?=ランキング)) (?:どの|各)(?:地域|エリア|地方) (?<=(?:一番|最も|高い|低い|多い|少ない|良い|悪い|る|た))(?:地域|エリア)`,
  category: `(?:product_)?cat[ae]gor(?:y|ies) cats? product_(?:lines?|types?|groups?|mix) departments? depts?
    (?:kinds?|types?)_of_products? (?:best|top)_sellers?
    what(?:'s|_is|_was|_did_we|_do_we)?_(?:sold|sells?|selling)(?=(?:_the)?_(?:best|most|well|worst|least))
    what(?:'s|_is)(?=_(?:trending|growing|declining|dropping))
    (?:製品|商品)?(?:の)?カテゴリー? (?:製品|商品)?(?:分類|ジャンル|部門|種類) 商品構成 何が(?=(?:一番|よく|最も)?売れ)`,
  subcategory: '(?:product_)?sub_cat(?:egor(?:y|ies)|s)? サブカテゴリー? 小分類',
};

function stepPhrases(unit: string, adverb: string, japanese: string): string {
  return `${adverb} ${each}_${unit}s? ${unit}_(?:by|to)_${unit} (?:${ranked}|peak|busiest)_(?:\\d+_)?(?:sales_)?${unit}s?
    ${japanese}(?:別|次|ごと|毎|単位) 毎${japanese} どの${japanese} ${japanese}(?=平均) (?<=(?:た|い|る))${japanese}(?![\\p{Script=Han}])`;
}

const steps: Record<Step, string> = {
  day: `${stepPhrases('day', 'daily', '日')} 日々 1日(?=あたり|当たり|平均)`,
  week: `${stepPhrases('week', 'weekly', '週')} 週間(?=売)`,
  month: `${stepPhrases('month', 'monthly', '月')} 何月 月間(?=売)`,
  quarter: stepPhrases('quarter', 'quarterly', '四半期'),
  year: `${stepPhrases('year', 'yearly|annually', '年')} over_the_years`,
};

const charts: Record<NonNullable<Query['chart']>, string> = {
  bar: 'bars? column_(?:chart|graph) [縦横]?棒グラフ バーチャート',
  line: 'line_(?:chart|graph) (?<=as_a_)line 折れ線',
  area: 'area_(?:chart|graph) 面グラフ',
  pie: 'pie 円グラフ パイチャート',
  doughnut: 'dough?nut donut ドーナツ',
  table: 'table tabular 表(?!示) テーブル',
};

/** Sayings whose words are known one by one, and would otherwise be taken for another question. */
const beyondTheAnalyst = `(?:month|quarter|week|day)_(?:over|on)_(?:month|quarter|week|day) 前(?:月|期|四半期|週|日)比
  sales_(?:tax|reps?|people|team|staff|calls?) same_store_(?:sales|growth) market_share bottom_line run_rate days?_of_(?:the_)?week
  (?:number|count)_of_sales total_number how_(?:do|can|could|should)_(?:i|we)_(?!see|do|compare|look)[a-z]+
  (?:what|which)_should_(?:i|we) should_(?:i|we) going_to (?:declin|drop|fell|decreas)\\w*_(?:the_)?least smallest_(?:drop|decline)
  (?:above|below|over|under|than)_(?:the_)?average (?:new|open|closed)_stores (?<=\\bin\\s)(?:${wordLikeCodes.join('|')})
  (?:explain|understand)_(?:the_)?(?:drop|decline|dip|increase|growth|change)
  (?:はなぜ|なぜ|どうして|どうすれば|どうしたら|どうなる|いつ|だれ) ない ではない でない じゃない いない しない 平均(?:より|以[上下]) 市場 本店`;

function phrasesOf<Key extends string>(
  words: Record<Key, string>,
  meaning: (key: Key) => Meaning,
): Phrase[] {
  return (Object.keys(words) as Key[]).flatMap(key => phrases(words[key], meaning(key)));
}

/** Every English and Japanese phrase that is about neither time nor a name in the data. */
export const vocabulary: readonly Phrase[] = [
  ...phrases(beyondTheAnalyst, {unsupported: true}),
  ...phrases('share(?=\\s(?:the|our|my|an?|with)\\s)', {}),
  ...phrasesOf(groupings, by => ({by})),
  ...phrasesOf(steps, step => ({step})),
  ...phrasesOf(charts, chart => ({chart})),
  ...phrasesOf(concepts, concept => ({concept})),
  ...phrases(
    `(?<=${ranked}_|トップ_|上位_|下位_|ベスト_|ワースト_|make_(?:it|that)_)${numberPattern}(?:件|位|つ)?(?:まで)?
    ${numberPattern}(?=_${ranked}|_(?:stores|shops|branches|locations|cities|states|categories|店)) (\\d{1,2})[つ件]`,
    count => ({count: numberOf(count)}),
  ),
  ...phrases('how_many_(?:stores|locations)(?!.*outlier) 店舗数 何店舗', {
    by: 'store',
    count: mostRanked,
  }),
  ...connectives,
];

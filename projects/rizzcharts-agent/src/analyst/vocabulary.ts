import {number, numberOf, ordinal} from './numbers';
import {phrases, type Phrase} from './phrases';

const ranked = `(?:top|best|highest|strongest|biggest|largest|fastest|busiest|bottom|worst|lowest|weakest|smallest|slowest)`;
const months = `jan|feb|mar(?!g)|apr|may|ju[nl]|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter|holiday|christmas|black|q[1-4]`;
const measure = '(?:revenue|sales|profit|margin|units|orders|売上|利益率?)';
const didBest = '(?<=(?:did|doing|do|perform\\w*)_(?:the_)?)';
const ofBefore = `(?=(?:_of|_on)?_(?:the_)?(?:last|prev|prior|same|this|\\d|${months})|\\W*$)`;
// "Two weeks after" and "the Monday before" count from a day, and do not bound a period.
const afterNoUnit = '(?<!(?:day|week|weekend|month|quarter|year)s?\\s)';
const against = '(?:vs\\.?|v\\.?|versus|against|compared?_(?:to|with|against)|relative_to)';

const concepts = {
  // Sayings whose words are known one by one, and would otherwise be taken for another question.
  unsupported: `sales_(?:team|staff|calls?) same_store_(?:sales|growth) market_share bottom_line run_rate
    how_(?:do|can|could|should)_(?:i|we)\\s(?!see|do|compare|look)[a-z]+ (?:what|which)_should_(?:i|we) should_(?:i|we) going_to
    (?:declin|drop|fell|decreas|shr|down)\\w*_(?:the_)?(?:least|slowest) (?:smallest|lowest|least|slowest)_(?:drop|declin|decreas)\\w* median
    (?:above|below|over|under|than|vs|to|with|against)_(?:the_)?(?:\\w+_)?average(?!_(?:order|price|[a-z]+ing)) (?:new|open|closed)_stores
    (?<=\\bin\\s)(?:hi|id|in|me|oh|ok|or)(?=[?.]?$) (?:explain|understand)_(?:the_)?(?:drop|decline|dip|increase|growth|change)
    (?:biggest|largest|smallest|top)_(?:\\d+_)?(?:single_)?(?:orders?|sale|transactions?|purchases?|invoices?)(?!s?_(?:val|count|vol|size|day|month))
    (?:with|without|at)_(?:an?_)?discounts? (?:over|than)_2000 time_of_(?:the_)?day (?:first|last)_(?:sale|order) produce county
    (?:top|bottom)_\\d+_(?:%|percent) (?:はなぜ|なぜ|どうして|どうすれば|どうしたら|(?<!だと|では|なら)どうなる) ない ではない でない じゃない いない しない 平均(?:より|以[上下]|と) 市場 本店
    week_of(?=_(?:${months}|\\d)) year_to(?=_(?:${months})) (?:the_)?same_day_last_(?:month|quarter) as_of black_friday_week(?:end)? ^not\\s[^,]+, その他の(?!売|利|販|カテ|内訳|推移|月|注文|割合)`,
  selling: `sell sells sold selling earn(?:s|ed|ing)? ma[kd]es? making generat(?:e|es|ed|ing) grossing grossed money turn(?:ed)?_over
    (?:brings?|bringing|brought|takes?|took|pull(?:s|ed)?)_in (?<=we_)take spen[dt]s? spending buys? bought purchased buying moved ordered(?!_by) (?<=^what_d.*)order(?=\\W*$|_(?:in|last)\\b) 売れ(?:て|行き)?
    売[っり] 販売(?:状況)? 稼[いぎぐ] 購入 買[っい]`,
  doing: `numbers figures results performance perf perform(?:s|ed|ing)? doing going business happen(?:ed|ing) fare[ds]? tracking
    (?<=\\bhow(?:'d|_did|_does|_do)\\s.+)(?:do|go) went details? (?<=tell_me_(?:more_)?)about 業績 実績 成績 数字 数値 調子 状況 詳細 パフォーマンス`,
  total: `totals? sum combined together altogether in_all add(?:s|ed)?_up(?:_to)? 合計 総額 総計 総 トータル 累計 合算 合わせて`,
  average: 'average avg\\.? mean typical 平均',
  howMany: `how_many (?:number|no\\.?|#|count)_of counts? いくつ 何[個点台件人杯枚本着] (?<!\\d)数 何(?=店|種類)`,
  parts: `break_downs? broken?_(?:down|out) break(?:s|ing)?(?:_out)? splits? mix composition distribution distributed (?<=break.*)down
    (?<=where.*)c[oa]m(?:es?|ing)_from drill_(?:down|in|into) 内訳 構成 分布 分け 分解 ドリルダウン 深掘り`,
  share: `shares? percent(?:ages?)? pct % proportions? portion fraction contribut(?:es?|ed|ions?) ma[kd]es?_up account(?:s|ed)?_for
    (?<=how_much_)of(?=_.*\\b(?:is|was|from)\\b) 割合 比率 構成比率? シェア 占め パーセント 何割`,
  outliers: `(?:regional_)?outliers?(?:(?:_stores)?_by_region)? outlying anomal(?:y|ies|ous) odd(?:ly)? strange(?:ly)? weird(?:ly)?
    unusual(?:ly)?(?:_(?:high|well|strong)_or_(?:low|badly|poorly|weak))? abnormal unexpected exception(?:s|al) surpris(?:es|ing) red_flags?
    (?:looks?|seems?)_off (?:stand|stands|stood|standing|stick|sticks|stuck|jumps?)_outs? out_of_(?:line|the_ordinary)
    deviat(?:e|ed|es|ing|ions?) (?:off_)?(?:their_|its_)?baselines? (?:doing_)?(?:well|high|good)_or_(?:badly|poorly|low|bad)
    (?:(?:way|far)_)?above_or_below_(?:normal|expectations|expected) (?:behav(?:e|ed|ing)_)?different(?:ly)?_from_(?:the_)?(?:rest|others)
    (?:地域(?:別|ごと|に)の?)?外れ値 はずれ値 異常値? 例外的? 特異 突出 目立[つっ] 際立[つっ] おかし[いな] (?<!どう|ら|に)変わった(?=[^?。かの]) (?:いつも|普段|通常|他の店舗?)と(?:違う|異なる) 乖離 アウトライ[アヤ]ー?`,
  lagging: `under_perform(?:s|ed|ing|ers?)? struggl(?:e|ed|es|ing) lag(?:s|ged|ging|gards?)? in_trouble problem(?=_stores) (?<=(?:is|are)_the_)problems? weak_spots?
    (?:needs?|needing|requires?)_(?:my_)?(?:attention|help) (?:should_(?:i|we)_)?(?:be_)?(?:worry|worried|concerned)_about
    (?:doing|did|do|perform\\w*)_(?:badly|poorly) not_(?:doing|performing)_(?:so_)?well falling_behind unusually_(?:low|weak|badly)
    below_(?:normal|expectations|(?:their_)?baselines?) missed_expectations 不振 不調 低迷 要注意 注意が必要 問題の?ある 苦戦 調子[がの]悪い`,
  thriving: `(?:over|out)_perform(?:s|ed|ing|ers?)? (?:doing|did|do|perform\\w*)_well thriving unusually_(?:high|strong|well)
    above_(?:normal|expectations|(?:their_)?baselines?) (?:beat|exceeded)_expectations 好調 調子[がの](?:良|よ|い)い`,
  trend: `trend(?:s|ed|ing|line)? over_time (?:order_|purchase_)?history historical timeline time_series trajectory seasonal(?:ity)? evol(?:ve|ved|ution)
    develop(?:ed|ment) トレンド 推移 傾向 動向 時系列 季節性`,
  growth: `(?<=(?:what|which).*)trending_up growth(?:_rates?)? grow(?:s|n|ing|ers?)? grew up increas(?:e|es|ed|ing) jump(?:ed)?
    improv(?:e|ed|ing|ements?) surg(?:ed|ing) climb(?:ed|ing) boom(?:ing)? pick(?:ed|ing)_up(?!_in) ris(?:e|en|ing) rose gain(?:s|ed|ers|ing)? ahead${ofBefore} ${didBest}best(?=_${against}) 成長率? 伸び率? 伸ば[しす] 増え 増加率? 増収
    上が[っり] 上昇 上回[っりる]`,
  decline: `(?<=(?:what|which).*)trending_down down decreas(?:e|es|ed|ing) declin(?:e|es|ed|ing|ers) drop(?:s|ped|ping)? f[ae]ll(?:en|ing)?
    shr[iau]nk(?:ing)? losers slump(?:ed)? dip(?:ped)? slipp(?:ed|ing) tank(?:ed|ing) slid(?:ing)? plung(?:ed|ing) slow(?:ed|ing)_down dragg(?:ed|ing)_(?:it_|us_|sales_)?down behind${ofBefore} los(?:t|ing)_(?:the_most_)?ground lost(?=_the_most_(?:rev|sales|orders)) negative_growth
    ${didBest}worst(?=_${against}) 伸びて(?:い)?ない 伸び悩[みん]で? 減[っり] 減少率? 減収 落ち(?:込[みん][でだ]?)? 下が[っり] 低下 下落 悪化 下回[っりる] マイナス成長`,
  change: `chang(?:e|es|ed|ing) up_or_down better_or_worse (?:grow|growing|grew)_or_(?:shr[ia]nk(?:ing)?|declin\\w+)
    (?:%|percent(?:age)?)_change 増減率? 変化率? 変わ[っり]`,
  overview: `overview summary summari[sz]e dashboard snapshot highlights kpis? headlines? recap run_down big_picture at_a_glance
    key_(?:figures|metrics|numbers) how_(?:are|did|were)_things how(?:'s|_is)_it_going 概要 概況 サマリー? 要約 まとめ ダッシュボード 全体像 ハイライト 主要指標`,
  top: `top best highest leading strongest biggest largest greatest fastest busiest most peak(?:ed)? record max(?:imum)? leaders? leads? led
    winners? (?<=est_)contributors? star(?=_perf) w[oi]ns? number_(?:one|1) (?:no\\.?|#)_1 high strong big トップ 上位 上(?=から) ベスト 最高 最大 最多 [1一]位 首位 ピーク (?:高|多|良|よ|大き|強)(?:い|かった) いい 一番 1番 いちばん 最も
    もっとも`,
  bottom: `bottom worst lowest weakest smallest slowest quietest least fewest poorest (?<=(?:is|was|came|comes|'s)_)last(?=\\W*$) low weak poor slow min(?:imum)? ascending
    (?:low|lowest|smallest|worst)_to_(?:high|highest|largest|best) ワースト 下(?=から) 最?下位 最[低小少] 昇順 [良よ高]くない (?:低|少な|悪|小さ|弱)(?:い|かった)
    売れ(?:て(?:い)?)?な(?:い|かった)`,
  rank: `rank(?:s|ed|ing|ings)? leaderboard league_table sort(?:ed)? order(?:ed)?(?=_(?:(?:them|it)_)?by_(?:rev|sales|prof|marg|grow|unit))
    (?:drove|driv(?:es?|ing|ers?)(?:_of)?)(?=.*(?:grow|increase|drop|decline|sales|revenue|profit)) 牽引 descending (?:high|highest|largest|best)_to_(?:low|lowest|smallest|worst) ランキング 何位 順[位番]? 降順 並べ(?:替え)? 並び替え ソート`,
  compare: `(?:${against}_|than_)?(?:the_|all_)?(?:rest|others|other(?=_\\w+s\\b)|every\\w+_else) (?:その)?他の.{2,4}と比[べ較] 他と比[べ較]
    compar(?:e|es|ed|ing|ison) differences? gap stacks?_up side_by_side next_to alongside と並べ 比較 比べ 違い 差 どちら どっち`,
  against: `${against} than ahead behind (?<=\\d_)over(?=_(?:20\\d\\d|q[1-4])) [とに]の?(?:比べ|比較|対して) より 対比?`,
  more: 'more busier better higher bigger larger stronger faster beat outs(?:ell|ells|old)',
  less: 'less fewer worse lower smaller weaker',
  except: `exclud(?:e|es|ing) excl?\\.? except without w/o other_than (?:apart|aside)_from besides minus not(?:_(?:counting|including))? non
    outside ignor(?:e|ing) (?:leav(?:e|ing)|take|filter)_out remove (?<=(?:all|every).*)but drop(?=_the_) (?<=^(?:(?:and|now|please)_)?)drop\\s(?!(?:in|of|from|by|vs|since)\\b) hide instead_of rather_than`,
  exceptThose: '以外 除[いくき] 除外 抜[いき] 外し (?:では|じゃ)なく',
  add: 'add also too as_well include including 追加 加え 含め も入れ も?(?:一緒|併せて) も合わせて も(?=見|表示|出|教|お願|[?。]|$)',
  recent: 'current(?:ly)? right_now latest recent(?:ly)? lately these_days 最近 最新 現在 今 直近',
  before: `${afterNoUnit}(?:before|prior_to) より前`,
  after: `${afterNoUnit}after より後`,
  since: 'since onwards? 以降 以来',
  fiscal: "fy_'?\\d* fiscal(?:_year)? financial_year (?:\\d+|[今昨前本])?年度 [今前当]期(?!間)",
  half: '[上下]期(?!間)',
  followUp: `^(?:(?:ok|okay|thanks|great|nice|now)[,.!]?_)?(?:and|but) (?:what|how)_about instead again ones? back_to
    (?:the_)?same_(?:thing|view|period|time|quarter|month|year) (?:that|this)_(?:chart|view|list) ^(?:それ)?(?:では|じゃあ?|なら) ^次[はに]
    同じ(?:期間|条件|もの) 同様 場合 もう一度 今度 (?:instead_of|rather_than)_${measure} ${measure}(?:では|じゃ)なく`,
  it: `its? that this(?!_(?:past|${months})) (?:the_)?same (?:that|this)_one his her he she him (?:その|この)[人方] それ これ その この 同じ`,
  there: 'there here そこ あそこ',
  those: 'those these them they their それら これら [そこ]の(?:中|なか|うち|内(?!訳))の?',
  then: '(?<!^(?:(?:ok|and),?_)?)then (?:that|this)_(?:period|time) その(?:期間|時期|とき|時)',
  everything: `(?<=^(?:and_|now_|what_about_))overall ^overall(?=\\W*$) (?:clear|remove|reset|drop|no|without)_(?:the_|all_)?filters?
    (?<=for_)everything 全体(?=で?は[?。]?$) (?<!の)(?:フィルター?|絞り込み)を?(?:解除|外し|なし)`,
  all: `all(?:_of)? everything (?:full|whole|complete)_list 全 全て すべて 全部`,
  where: 'where どこ',
  when: 'when いつ',
  goods: `what(?=_(?:did|do|does|are|were)\\s.*\\b(?:buy|sell|order|selling|buying)\\b)
    what(?:'?s|_is|_was|_are|_has)?(?:_been)?(?=_(?:sold|sells?|selling|buy|trending|growing|grew|declining|dropp|down|drove|driving)) (?<!^who.*)(?<=${ranked}_(?:\\d+_)?)sellers? (?<=(?:slow|fast)(?:est)?_)movers (?<=^(?:and_)?on_)what(?=\\W*$)
    何[がを](?=.*(?:売れ|伸び|買)) (?<=売れ.{1,5}|人気な)も?の(?=$|は(?!どこ|いつ|誰|何[月曜]))`,
  help: `help hello hi hey (?:good_)?morning(?=[,.!]) good_(?:morning|afternoon|evening) who_are_you how_are_you(?:_doing)?(?:_today)?
    what_(?:else_)?can_(?:you|i)_(?:do|ask|answer|show) こんにちは こんばんは おはよう(?:ございます)? ヘルプ 使い方 何が(?:でき|出来)(?:る|ます)`,
  thanks: 'thanks thx thank_you cheers ありがとう(?:ございま(?:す|した))? どうも',
};

/** An idea that a question can hold, whichever words express it. */
export type Concept = keyof typeof concepts;

const grains = [
  ['day', '(?:day(?!(?<=wh\\w+_day)s?_(?:do|does|sells?)\\b)|date)', '日', 'daily 日付 日販'],
  ['week', '(?:week|wk)', '週', 'weekly 週間(?=売)'],
  ['month', '(?:month|mth|(?<=(?:by|per)_)mo)', '月', 'monthly 何月 月間(?=売)'],
  ['quarter', '(?:quarter|qtr)', '四半期', 'quarterly 四半期'],
  ['year', '(?:year|yr)', '年', 'yearly annual(?:ly)? over_the_years'],
] as const;

const charts = {
  bar: `bars?(?!_${measure}) column_(?:chart|graph) [縦横]?棒グラフ バーチャート`,
  line: 'line_(?:chart|graph) (?<=as_a_)line 折れ線',
  area: 'area_(?:chart|graph) 面グラフ',
  pie: `pie(?!_${measure}) 円グラフ パイチャート`,
  doughnut: '(?:dough?nut|donut)(?!_sales) ドーナツ(?!の)',
  table: `table(?!_${measure}) tabular 表(?!示) テーブル(?!の)`,
  map: 'maps? where(?=_are_(?:all_)?(?:our|my|the)_stores) 地図上? マップ',
};

const everywhere = `nation_wide national(?:ly)? (?:company|chain)_wide everywhere (?:whole|entire)_(?:company|country|chain|business) 全[国社米]`;
/** Where a word of a concept means nothing. */
const idle = `share(?=\\s(?:the|our|my|an?|with)\\s) (?<=\\b(?:is|are|was|were|been|hi|hello|hey)\\s)there
  (?<=^|if_|whether_|[,.!]_)there(?='s|_(?:is|are|was|were|any)) how_many(?=.*outlier) (?:last|past)(?=_(?:${months}))
  holiday(?=_(?:sales|revenue).*\\bnov) more(?=_(?:details?|info|about)) (?<=for_the_|in_the_|during_the_)(?:month|year|quarter)(?=_of_)
  (?<=(?:month|quarter|day|week)s?_of_the_)year`;
const rows = `the_(top|best)_one the_(${ranked})_one(?=.*\\b(?:by|trend|monthly)) (?:the_)?${ordinal}_one (?<=the_)${ordinal}(?=[?.]?$) (?:number|no\\.?|#)_([2-9])
  (?<=^(?:では|じゃあ?|その)?)([1-9])(?:位|番目|つ目)(?:の[人方]|(?=[はの]))`;
const counts = `(?<=(?:${ranked}|トップ|上位|下位|ベスト|ワースト|make_(?:it|that)|only|just|show|first)_)${number}(?:[件位つ社名人個]|品目)?(?:まで)?
  ${number}(?=_(?:${ranked}|most|least|(?!sales|versus)[a-z]{3,}s\\b|店|商品|都市|カテゴリ)) (\\d{1,3})(?:[つ件個社名人]|位まで)
  ${ordinal}(?=_(?:${ranked}|most)) ([2-9])(?:番目|位)`;

/** Every English and Japanese phrase that is about neither time nor the data's fields and names. */
export const vocabulary: readonly Phrase[] = [
  ...phrases(idle, {}),
  ...grains.flatMap(([grain, en, ja, more]) => {
    const words = `${more} ${en}s? ${en}_(?:by|to)_${en} ${ja}(?:別|次|ごと|毎|単位|々) [毎各]${ja} (?<=[たいるの]|ベスト|ワースト|トップ)${ja}(?!\\p{Script=Han})
      [1一]?[かヶ]?${ja}(?=平均|[あ当]たり)`;
    return phrases(words, {kind: 'split', key: 'time', grain});
  }),
  ...Object.entries(charts).flatMap(([key, words]) => phrases(words, {kind: 'chart', key})),
  ...phrases(rows, row => ({kind: 'row', key: String(numberOf(row) || 1)})),
  ...Object.entries(concepts).flatMap(([kind, words]) => phrases(words, {kind: kind as Concept})),
  ...phrases(everywhere, {kind: 'everything', key: 'store'}),
  ...phrases('売れ筋 ベストセラー', {kind: 'goods', also: 'top'}),
  ...phrases(counts, count => ({kind: 'count', key: String(numberOf(count))})),
  ...phrases('(?:top|best)(\\d{1,3})', key => ({kind: 'count', key})),
];

import type {Wording} from './wording';

const counted = (count: number, name: string): string =>
  /^(店舗|都市|州|地域|カテゴリ|商品|チャネル|日|週|年)$/.test(name)
    ? `${count}${name}`
    : `${name}${count}件`;

const sides = {rose: '増加', fell: '減少', lost: '赤字'};

/** The agent's words in Japanese. Bold that starts with a sign, such as $, needs a space before it. */
export const japanese: Wording = {
  locale: 'ja-JP',
  headlineDigits: 4,
  colon: '：',
  comma: '、',
  points: 'ポイント',
  aside: text => `（${text}）`,
  more: count => `ほか${count}件`,

  periods: {
    year: year => `${year}年`,
    half: (year, half) => `${year}年${half === 1 ? '上' : '下'}半期`,
    quarter: (year, quarter) => `${year}年Q${quarter}`,
  },
  toDate: period => `${period}（現在まで）`,
  scope: (names, period, exclusions) => [period, ...names, ...exclusions].join('の'),
  generated: '生成されたサンプルデータ',

  versus: ' 対 ',
  excluding: names => `${names}以外`,
  counted,

  subjects: {overview: '売上の概要', outliers: name => `外れ値の${name}`},
  measuresBy: (measures, by) => (by.length ? `${by.join('・')}別` : '') + measures.join('・'),
  ranking: ({isTop, count, of, by, only, within, split}) =>
    (within ? `${within}ごとの` : '') +
    (only ? (only === 'lost' ? '赤字の' : `${by}が${sides[only]}した`) : by) +
    (only && !count ? of : (isTop ? '上位' : '下位') + (count ? counted(count, of) : `の${of}`)) +
    (split ? `（${split}別）` : ''),
  gainOf: measure => `${measure}の増減`,
  growthOf: measure => (measure === '売上' ? '成長率' : `${measure}の成長率`),
  shareOf: measure => `${measure}構成`,
  partOf: (measure, part) => `${measure}に占める${part}の割合`,
  topOf: name => `1位の${name}`,
  averagePer: step => `${step}平均`,
  grains: {day: '日', week: '週', month: '月', quarter: '四半期', year: '年', period: '期間'},
  leader: {
    highest: '最高',
    lowest: '最低',
    most_growth: '伸び率が最高',
    least_growth: '伸び率が最低',
    most_gain: '増減が最高',
    least_gain: '増減が最低',
  },
  sides,
  comparisons: {previous_year: '前年', previous_period: '直前の期間'},
  relativePeriods: {
    today: '今日',
    yesterday: '昨日',
    last_week: '先週',
    last_30_days: '過去30日',
    this_month: '今月',
    last_month: '先月',
    this_quarter: '今四半期',
    last_quarter: '前四半期',
    this_year: '今年',
    last_year: '昨年',
    last_12_months: '過去12か月',
    all: '全期間',
  },
  chips: {
    group: '質問の解釈',
    measure: '指標',
    by: '内訳',
    filter: '絞り込み',
    period: '期間',
    compare: '比較対象',
    order: '並び順',
    only: '対象',
    all: 'すべて表示',
    limit: '件数',
    add: '追加',
    include: 'これらだけに絞る',
    exclude: '除外に切り替える',
    noData: 'データなし',
    remove: chip => `「${chip}」を外す`,
  },
  labels: {
    details: '明細',
    share: '構成比',
    itsShare: 'その構成比',
    ofTotal: '全体に対して',
    yearOnYear: '前年比',
    before: '比較対象',
    periodBefore: '前期間',
    thisPeriod: '対象期間',
    perDay: '1日あたり',
    partial: '一部',
    rest: '残りすべて',
    outlier: '外れ値',
    usual: '通常の範囲内',
    aboveBaseline: '大きく上振れ',
    belowBaseline: '大きく下振れ',
    againstBaseline: '基準値比',
    typical: '標準的な増減',
    whyTheyStandOut: '外れ値の理由',
    reason: '理由',
    open: '詳細を見る',
  },

  movement: (size, up) => `${size}${up ? '増' : '減'}`,
  unchanged: '横ばい',
  changeNote: (change, basis) => `${basis} ${change}`,
  against: period => `${period}比`,
  shareOfTotal: percent => `構成比 ${percent}`,
  outOf: all => `${all}中`,
  measureFor: (measure, scope) => `${scope}の${measure}`,
  total: (subject, value, compared) =>
    `${subject}は **${value}** ${compared ? `で、${compared}` : ''}でした。`,
  compared: (movement, period, before) =>
    movement ? `${period}（${before}）から${movement}` : `${period}は ${before}`,
  onDays: (days, compared) => `比較できるのは ${days} だけで、${compared}でした。`,
  noComparison: days => `比較できる売上はありません。データがある期間は ${days} です。`,
  shareOfAll: (percent, all) => `全体（${all}）の${percent}にあたります。`,
  difference: (larger, smaller, amount) => `${larger} が ${smaller} を ${amount} 上回っています。`,
  perDayNote: '期間の長さが違うことがあるため、表には1日あたりの値も示しています。',
  rankingLead: (subject, scope) => `${scope}の${subject}は次のとおりです。`,
  overall: measure => `全体の${measure}`,
  ahead: (ahead, all, basis) => `${basis}で増加したのは${all}件中${ahead}件`,
  rank: (rank, all, measure) => `${measure}は${all}中${rank}位`,
  firstOnly: count => `先頭の${count}件`,
  largestOnly: count => `上位${count}系列`,
  tally: (count, all, side) => `${sides[side]}は${all}件中${count}件です。`,
  together: (value, percent) => `合計は ${value} で、全体の${percent}にあたります。`,
  unranked: days => `期間の一部にあたる${days}は、順位に含めていません。`,
  largestOf: (count, all) => `${all}件のうち先頭の${count}件を表示しています。`,
  earlyDays: days =>
    `この期間の売上はまだ${days}日分です。全体の傾向は「前四半期」や「昨年」でお尋ねください。`,

  noBaseline: '基準値にできる過去の売上が足りません',
  fromBaseline: (percent, above) => `基準値より${percent}${above ? '高い' : '低い'}`,
  reason: (own, typical) => `${own}（標準 ${typical}）`,
  mapLegend: '青のピンは基準値を大きく上回り、オレンジのピンは大きく下回っています。',
  unplaced: (count, all) => `${all}件中${count}件は地図に表示できませんでした。`,
  unjudged: count => `${count}件は過去の売上が少ないため、判定していません。`,
  outliersFound: (scope, count, all) =>
    count
      ? `${scope}は、**${all}中${count}件**が基準値から大きく外れていました。`
      : `${scope}は、${all}の中に**外れ値はありません**でした。`,
  outliersUnknown: (scope, needed) =>
    `${scope}の外れ値は判定できません。過去の売上があるものが${needed}以上必要です。`,
  outlierMethod: (reference, deviation, score) =>
    `基準値は、それぞれの${reference}の実績に、全体の増減率の中央値を反映した値です。基準値との差が${deviation}以上で、ロバストzスコアの絶対値が${score}を超えるものを外れ値としています。`,

  progress: {reading: '売上を読み込んでいます…', drawing: '画面を作成しています…'},
  examples: {
    overview: '概要を見せて',
    breakdown: 'Q3 の製品カテゴリ別販売内訳を表示',
    outliers: '地域に外れ値の店舗はありましたか？',
    trend: '前年比の収益トレンドはどうですか？',
    ranking: '前四半期の売上トップ5の店舗は？',
  },
  unknownAction: 'その操作には対応していないため、何も変更していません。',
  noSales: (period, days) => `${period}の売上データはありません。データがある期間は ${days} です。`,
  nothingSold: scope => `${scope}の売上はありません。`,
  noGrowth: scope => `${scope}には、成長率の基準になる過去の売上がありません。`,
  notInData: (name, known) => `データに「${name}」はありません。あるのは、${known}です。`,
  badPeriod: key =>
    `「${key}」は期間として読めません。2026、2026-Q3、2026-09 のように書いてください。`,
  overlapping: '期間が重なっているため、比較できません。',
  overlapsBaseline: '比較対象と期間が重なるため、比較できません。1年分か、年別でお尋ねください。',
  tooManyBreakdowns: '内訳は、時間を含めて2つまでです。',
  tooManySteps: most => `推移に表示できるのは${most}件までです。期間を短くしてください。`,
  outliersNeed: '外れ値は、1つの期間について、売上のように合計できる指標で判定します。',
  noMap: 'この表示に使える場所がデータにないため、地図は表示できません。',
  otherChart: 'ご指定の種類のグラフは、この数値には使えません。',
  emptyMessage: 'メッセージに、読み取れる質問や操作がありません。',
  longMessage: (characters, actions) =>
    `メッセージが長すぎます。上限は${characters}文字、操作は${actions}件です。`,
};

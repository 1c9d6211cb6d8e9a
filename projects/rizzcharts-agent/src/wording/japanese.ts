import type {Wording} from './wording';

const groups = {
  store: '店舗',
  city: '都市',
  state: '州',
  region: '地域',
  category: 'カテゴリ',
  subcategory: 'サブカテゴリ',
};
const steps = {day: '日', week: '週', month: '月', quarter: '四半期', year: '年'};
const stepCounters = {...steps, month: 'か月'};

/** The agent's words in Japanese. Bold that starts with a sign, such as $, needs a space before it. */
export const japanese: Wording = {
  locale: 'ja-JP',
  headlineDigits: 4,
  colon: '：',
  comma: '、',
  aside: text => `（${text}）`,
  more: count => `ほか${count}件`,

  periods: {
    year: year => `${year}年`,
    half: (year, half) => `${year}年${half === 1 ? '上' : '下'}半期`,
    quarter: (year, quarter) => `${year}年Q${quarter}`,
  },
  toDate: period => `${period}（現在まで）`,
  scope: (names, period) => [period, ...names].join('の'),
  generated: '生成されたサンプルデータ',

  subjects: {
    categories: 'カテゴリ別売上',
    subcategories: 'サブカテゴリ別売上',
    trend: '売上の推移',
    outliers: '外れ値の店舗',
    overview: '売上の概要',
  },
  group: by => groups[by],
  salesBy: by => `${groups[by]}別売上`,
  ranked: (count, by, top) => `売上${top ? '上位' : '下位'}${count}${groups[by]}`,
  byGrowth: subject => subject.replace('売上', '成長率'),
  state: name => `${name}州`,
  versus: ' 対 ',
  step: step => ({
    name: steps[step],
    table: `${steps[step]}別の実績`,
    chart: `${steps[step]}別売上`,
    best: `最高の${steps[step]}`,
    weakest: `最低の${steps[step]}`,
    average: `${steps[step]}平均`,
    ahead: (ahead, all) =>
      `${all}${stepCounters[step]}中${ahead}${stepCounters[step]}で前年を上回りました`,
  }),

  labels: {
    revenue: '売上',
    share: '構成比',
    yearOnYear: '前年比',
    yearBefore: '前年',
    sameDays: '同じ期間',
    thisPeriod: '対象期間',
    perDay: '1日あたり',
    average: '平均',
    category: 'カテゴリ',
    categories: 'カテゴリ一覧',
    topCategory: '最大のカテゴリ',
    largest: '構成比1位',
    bestGrowth: '前年比1位',
    mix: '売上構成',
    partial: '一部',
    store: '店舗',
    topStore: '売上1位の店舗',
    comparison: '比較',
    rank: '順位',
    ranking: 'ランキング',
    highest: '最高',
    lowest: '最低',
    theirShare: '合計構成比',
    outlier: '外れ値',
    outliers: '外れ値',
    usual: '通常の範囲内',
    aboveBaseline: '大きく上振れ',
    belowBaseline: '大きく下振れ',
    againstBaseline: '基準値比',
    typicalStore: '標準的な店舗',
    whyTheyStandOut: '外れ値の理由',
    reason: '理由',
    period: '期間',
    update: '更新',
    openStore: '店舗の詳細',
  },

  movement: (percent, up) => `${percent}${up ? '増' : '減'}`,
  yearOnYear: change => `前年比 ${change}`,
  shareOfSales: percent => `構成比 ${percent}`,
  place: rank => `${rank}位`,
  ofStores: count => `${count}店舗中`,
  someOf: (some, all, by) => `${all}${groups[by]}中${some}${groups[by]}`,
  revenueAlone: (scope, total) =>
    `${scope}の売上は **${total}** でした。比較できる前年の売上はありません。`,
  revenueCompared: (scope, total, movement, before) =>
    `${scope}の売上は **${total}** で、前年同期の ${before} から${movement}でした。`,
  shareOfCategories: percent => `全カテゴリの売上の${percent}にあたります。`,
  shareOfStores: percent => `全店舗の売上の${percent}にあたります。`,
  averageOf: (count, by, average) => `${count}${groups[by]}の平均は ${average} です。`,
  upAndDown: (up, down) => `前年より増加が${up}件、減少が${down}件です。`,
  difference: (larger, smaller, amount) => `${larger} が ${smaller} を ${amount} 上回っています。`,
  together: total => `合計は ${total} です。`,
  bestGrowth: (name, movement) => `前年比が最も良かったのは ${name}（${movement}）です。`,
  rankingLead: (subject, scope) => `${scope}の${subject}は次のとおりです。`,
  storeRank: (rank, all) => `売上は${all}店舗中${rank}位`,
  earlyDays: days =>
    `この期間の売上はまだ${days}日分です。全体の傾向は「前四半期」や「昨年」でお尋ねください。`,

  bases: {'year-before': '前年比', 'period-before': '直前の期間比'},
  noBaseline: '基準値にできる過去の売上がありません',
  fromBaseline: (percent, above) => `基準値より${percent}${above ? '高い' : '低い'}`,
  reason: (own, typical, basis) => `${basis}${own}（標準 ${typical}）`,
  mapLegend: '青のピンは基準値を大きく上回った店舗、オレンジのピンは大きく下回った店舗です。',
  outliersFound: (scope, count, all) =>
    count
      ? `${scope}は、**${all}店舗中${count}店舗**の売上が基準値から大きく外れていました。`
      : `${scope}は、${all}店舗の中に**外れ値の店舗はありません**でした。`,
  outliersUnknown: (scope, needed) =>
    `${scope}の外れ値は判定できません。過去の売上がある店舗が${needed}店以上必要です。`,
  outlierMethod: (reference, deviation, score) =>
    `基準値は、各店舗の${reference}の売上に、全店舗の増減率の中央値を反映した額です。基準値との差が${deviation}以上で、ロバストzスコアの絶対値が${score}を超える店舗を外れ値としています。`,

  progress: {reading: '売上を読み込んでいます…', drawing: '画面を作成しています…'},
  examples: {
    overview: '概要を見せて',
    breakdown: 'Q3 の製品カテゴリ別販売内訳を表示',
    outliers: '地域に外れ値の店舗はありましたか？',
    trend: '前年比の収益トレンドはどうですか？',
    ranking: '前四半期の売上トップ5の店舗は？',
  },
  analyst: {
    greeting: '組み込みのアナリストです。言語モデルではなく、ルールに従ってお答えします。',
    thanks: 'どういたしまして。',
    unknownWords: words =>
      `${words.map(word => `「${word}」`).join('')}を理解できないため、この質問にはお答えできません。`,
    unclear: '何を表示すればよいか分かりませんでした。',
    tooMuch:
      'この質問にはお答えできません。表示できる内容は一度に1つで、比較できるのは期間・場所・カテゴリのいずれかの合計です。',
    unclearPeriod:
      'どの期間か分かりませんでした。「Q3」や「3月1日から15日」のように指定してください。',
    fiscal: '会計年度には対応していません。「2025年4月から2026年3月」のように月でお尋ねください。',
    readAs: (typed, meant) => `「${typed}」を「${meant}」と解釈しました。`,
    unknownAction: 'その操作には対応していないため、何も変更していません。',
    noPeriodChosen: '先に期間を選んでください。',
    abilities: (regions, categories) =>
      `日・月・四半期・年ごとの売上を、店舗、都市、州、地域（${regions}）、カテゴリ（${categories}）で絞ってお答えできます。質問の例：`,
  },
  noSales: (period, days) => `${period}の売上データはありません。データがある期間は ${days} です。`,
  nothingSold: scope => `${scope}の売上はありません。`,
  noGrowth: scope => `${scope}には、成長率の基準になる前年の売上がありません。`,
  noGroups: by => `データに${groups[by]}の情報がありません。`,
  noPins: '店舗の座標がデータにないため、地図は表示できません。',
  tooManySteps: most => `推移に表示できるのは${most}件までです。期間を短くしてください。`,
  noStore: name => `「${name}」という店舗はありません。`,
  failures: {
    timeout: 'モデルの応答が時間内に届きませんでした。もう一度お試しください。',
    rateLimit: 'モデルの利用上限に達しました。少し待ってからお試しください。',
    badKey: 'モデルの提供元に API キーを拒否されました。管理者に確認を依頼してください。',
    unknownModel: '提供元にこのモデルがありません。管理者にモデル名の確認を依頼してください。',
    unavailable: '現在モデルに接続できません。もう一度お試しください。',
    refused: '提供元にリクエストを拒否されました。会話が長い場合は、新しい会話を始めてください。',
    invalidOutput:
      'モデルが有効な回答を作成できませんでした。もう一度試すか、言い方を変えてください。',
    cutOff: 'モデルの回答が途中で切れました。もう一度試すか、質問を絞ってください。',
    stopping: 'エージェントを再起動しています。もう一度お試しください。',
    internal: 'エージェントで問題が発生しました。もう一度お試しください。',
  },
  unread: 'この回答は、モデルが売上データを読まずに作成したものです。数値は信用しないでください。',
  emptyMessage: 'メッセージに、読み取れる質問や操作がありません。',
  longMessage: (characters, actions) =>
    `メッセージが長すぎます。上限は${characters}文字、操作は${actions}件です。`,
  signIn: {
    title: 'RizzCharts にサインイン',
    hint: '管理者から受け取ったトークンを入力してください。',
    token: 'アクセストークン',
    submit: 'サインイン',
    refused: 'このトークンは無効です。',
  },
};

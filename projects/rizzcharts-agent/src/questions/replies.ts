const english = {
  comma: ', ',
  greeting: "I'm the built-in analyst: I follow rules, and I'm not a language model.",
  thanks: "You're welcome.",
  unclear: "I can't tell what you would like to see.",
  tooLong: (most: number) => `That is too long for me. Ask in at most ${most} characters.`,
  unknownWords: (words: readonly string[]) =>
    `I can't answer that, because I don't understand ${words.map(word => `“${word}”`).join(', ')}.`,
  missing: (word: string) => `The data has nothing on “${word}”.`,
  abilities: (measures: string, dimensions: string) =>
    `I can show **${measures}** for any period, by **${dimensions}**. For example:`,
  readAs: (typed: string, meant: string) => `I read “${typed}” as “${meant}”.`,
  which: (words: string) => `What do you mean by “${words}”?`,
  allMatches: (count: number) => `All ${count} together`,
  nothingEarlier: 'There is no earlier view for that to refer to. Ask the whole question.',
  standAlone: 'Show it for all the data',
  byWhat: 'What should I break that down by?',
  withWhat: 'What should I compare that with? Name both sides, such as “Q3 vs Q2”.',
  unlike: "I can't set those side by side, since they are not of one kind. I can show each.",
  tooMuch: "I can't show that in one view: it holds two breakdowns and one ranking at most.",
  notThat: (words: string) => `I can't work out “${words}” there.`,
  noCount: "I can't count those, but I can list them.",
  list: 'List them',
  unclearPeriod:
    "I can't tell which days you mean. Name a period, such as “Q3” or “March 1 to 15”.",
  fiscal: 'I know calendar years only. Name the months, such as “April 2025 to March 2026”.',
  examples: {
    generated: [
      'Show my sales breakdown by product category for Q3',
      'Were there any outlier stores?',
      'What is the year-over-year revenue trend?',
      'Top 5 products by profit last quarter',
    ],
    plain: ['Give me an overview', 'Show revenue by month', 'What was our best month?'],
    by: (measure: string, dimension: string) => `${measure} by ${dimension.toLowerCase()}`,
  },
};

/** The analyst's own sentences in one language, as Markdown. */
export type Replies = typeof english;

const japanese: Replies = {
  comma: '、',
  greeting: '組み込みのアナリストです。言語モデルではなく、ルールに従ってお答えします。',
  thanks: 'どういたしまして。',
  unclear: '何を表示すればよいか分かりませんでした。',
  tooLong: most => `質問が長すぎます。${most}文字以内でお尋ねください。`,
  unknownWords: words =>
    `${words.map(word => `「${word}」`).join('')}を理解できないため、この質問にはお答えできません。`,
  missing: word => `データに「${word}」の情報がありません。`,
  abilities: (measures, dimensions) =>
    `**${measures}** を、期間を指定して **${dimensions}** ごとに表示できます。質問の例：`,
  readAs: (typed, meant) => `「${typed}」を「${meant}」と解釈しました。`,
  which: words => `「${words}」はどれを指しますか？`,
  allMatches: count => `該当する${count}件すべて`,
  nothingEarlier: '元になる表示がありません。質問を省略せずにお尋ねください。',
  standAlone: 'データ全体で表示',
  byWhat: '何ごとに表示しますか？',
  withWhat: '何と比べますか？「Q3とQ2を比較」のように両方を指定してください。',
  unlike: '種類が異なるため、並べて比較できません。1つずつなら表示できます。',
  tooMuch: '1つの表示にはできません。内訳は2つまで、ランキングは1つまでです。',
  notThat: words => `この質問の「${words}」には対応していません。`,
  noCount: '数は数えられませんが、一覧なら表示できます。',
  list: '一覧を表示',
  unclearPeriod:
    'どの期間か分かりませんでした。「Q3」や「3月1日から15日」のように指定してください。',
  fiscal: '会計年度には対応していません。「2025年4月から2026年3月」のように月でお尋ねください。',
  examples: {
    generated: [
      'Q3 の製品カテゴリ別販売内訳を表示',
      '地域に外れ値の店舗はありましたか？',
      '前年比の収益トレンドはどうですか？',
      '前四半期の利益トップ5の商品は？',
    ],
    plain: ['概要を見せて', '月別の売上推移', '売上が一番多かった月は？'],
    by: (measure, dimension) => `${dimension}別の${measure}`,
  },
};

/** The analyst's own sentences, by language. */
export const replies = {en: english, ja: japanese};

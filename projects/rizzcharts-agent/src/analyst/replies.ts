import {escapeMarkdown} from '../wording/formats';
import type {Language} from '../wording/wording';

const english = {
  greeting: "I'm the built-in analyst: I follow rules, and I'm not a language model.",
  thanks: "You're welcome.",
  unclear: "I can't tell what you would like to see.",
  tooLong: 'That is too long for me. Ask in at most % characters.',
  unknown: "I can't answer that, because I don't understand “%”.",
  missing: 'The data has nothing on “%”.',
  abilities: 'I can show **%** for any period, by **%**. For example:',
  readAs: 'I read “%” as “%”.',
  which: 'What do you mean by “%”?',
  nothingEarlier: 'There is no earlier view for that to refer to. Please ask the whole question.',
  scope: 'Should I keep the measure, the period and the filters of the view before?',
  sameScope: 'Keep them',
  newScope: 'Start afresh',
  unchanged: 'The view is as it was, so a follow-up changes that view, not this question.',
  whoseShare: 'Whose share do you mean? The other names then make the whole.',
  byWhat: 'What should I break that down by?',
  withWhat: 'What should I compare that with? Name both sides, such as “Q3 vs Q2”.',
  unlike: "I can't set those side by side, since they are not of one kind. I can show each.",
  grouped: "I can't set groups side by side. I can show their members one by one, or each group.",
  oneByOne: 'One by one',
  tooMuch: "I can't show that in one view, which holds two breakdowns and one ranking at most.",
  notThat: "I can't work out “%” in that question.",
  noCount: "I can't count those, but I can list them.",
  period: "I can't tell which days you mean. Name a period, such as “Q3” or “March 1 to 15”.",
  fiscal: 'I know calendar years only. Name the months, such as “April 2025 to March 2026”.',
  yearStart: 'When does your year begin?',
  fromJanuary: 'In January',
  fromApril: 'In April',
  examples: 'Give me an overview\nRevenue by %\nShow revenue by month\n% by %',
};

export type Reply = keyof typeof english;

const japanese: Record<Reply, string> = {
  greeting: '組み込みのアナリストです。言語モデルではなく、ルールに従ってお答えします。',
  thanks: 'どういたしまして。',
  unclear: '何を表示すればよいか分かりませんでした。',
  tooLong: '質問が長すぎます。%文字以内でお尋ねください。',
  unknown: '「%」を理解できないため、この質問にはお答えできません。',
  missing: 'データに「%」の情報がありません。',
  abilities: '**%** を、期間を指定して **%** ごとに表示できます。質問の例：',
  readAs: '「%」を「%」と解釈しました。',
  which: '「%」はどれを指しますか？',
  nothingEarlier: '元になる表示がありません。質問を省略せずにお尋ねください。',
  scope: '直前の指標、期間、絞り込みを引き継ぎますか？',
  sameScope: '引き継ぐ',
  newScope: '引き継がない',
  unchanged: '表示は変えていません。続けて条件を伝えると、この質問ではなく今の表示に適用します。',
  whoseShare: 'どちらの割合ですか？もう一方を全体として計算します。',
  byWhat: '何ごとに表示しますか？',
  withWhat: '何と比べますか？「Q3とQ2を比較」のように両方を指定してください。',
  unlike: '種類が異なるため、並べて比較できません。1つずつなら表示できます。',
  grouped: 'まとめて並べることはできません。個別に並べるか、片方ずつなら表示できます。',
  oneByOne: '個別に並べる',
  tooMuch: '1つの表示にはできません。内訳は2つまで、ランキングは1つまでです。',
  notThat: 'この質問の「%」には対応していません。',
  noCount: '数は数えられませんが、一覧なら表示できます。',
  period: 'どの期間か分かりませんでした。「Q3」や「3月1日から15日」のように指定してください。',
  fiscal: '会計年度には対応していません。「2025年4月から2026年3月」のように月でお尋ねください。',
  yearStart: '年度は何月に始まりますか？',
  fromJanuary: '1月始まり',
  fromApril: '4月始まり',
  examples: '概要を見せて\n%別の売上\n月別の売上推移\n%を%別に見せて',
};

/** A sentence as Markdown, with each `%` filled in turn. */
export function sentence(language: Language, reply: Reply, ...texts: string[]): string {
  const replies = {en: english, ja: japanese}[language];
  return replies[reply].replaceAll('%', () => escapeMarkdown(texts.shift()!));
}

import type {Token} from './scanner';

const shareOf = '(share|percent(age)?|%|(pro)?portion|fraction|how_much)\\sof';

/** What the small words around a phrase tell of it. `<` and `>` mark its two ends. */
const aroundPhrase = {
  // Breakdowns: "by store" asks for all of them, where "which store" ranks them.
  each: `\\b(by|per|each|every)(_\\S+(_\\S+)?(,|\\sand|\\sthen|\\s&))*(_the)?\\s< 各< (dai|week|month|quarter|year|al)ly> (annu|region)al>
    <[^>]*(\\bby\\b|[別次毎各々]|ごと|単位).*> >([と・、×]\\S{1,6})?(別|ごと|毎|単位|それぞれ|平均|[あ当]たり|_wise|_level)`,
  group: `\\b(each|every|per)\\s< (各<|(別|ごと)>|>(別|ごと)|<各)(?!.*推移).*(トップ|上位|ワースト|下位|ベスト|一番|最も|いちばん|[1一]位|首位|最高)`,
  per: `\\bper\\s< >[あ当]たり`,
  single: `<(?!wh|days_of)[\\x20-~]*(?<![^s]s|people)> <who> 一番 1番 いちばん 最[も高低大多少下] [1一]位 首位 ピーク (トップ|ワースト)[のは]`,
  picked: `(which|what|どの)_<`,
  counted: `(many|of)(_different|_distinct|_unique)?\\s< 何< >[のは]?[数何] >\\scounts?\\b`,
  shared: `${shareOf}(_our|_the)?\\s<[^>]*s>`,
  everyOne: `(\\ball(_of)?(_the|_our)?\\s|全|(全て|すべて)の)<`,
  // Measures: the one to rank by, and growth that is only shown beside a ranking.
  ranked: `\\b(by|most|least|highest|lowest)\\s< >[順がで]`,
  aside: `\\b(and|with)(_their|_its)?(_yoy|_sales|_revenue)?\\s< と<`,
  rate: `<(growth|[^>]*率)`,
  high: `<(high|strong|best|高|多)`,
  // Names: "in the West" is the whole of a share, and "the West's" its part.
  whole: `\\b(in|at|for|within)(_the|_our)?\\s< >(の売上)?(で|に|のうち|の中)`,
  part: `\\b(is|was|are|were|from)\\s< >(は|'s|(_sales|_revenue)?_(share|%|percent)|(_\\w+)?\\sas_a|の?(売上)?の?(割合|比率|シェア|構成比))`,
  // "What share of laptop sales is in the West" has the whole before its verb, and the part after.
  afterOf: `${shareOf}(_the|_our)?\\s<`,
  afterVerb: `${shareOf}\\s.*\\b(is|was|are|were|c[oa]mes?|go|goes|went|do|does|did|happen\\w*)\\b.*<`,
  best: `((best|top|worst)(_\\d+)?(_selling)?|most_(popular|profitable))\\s< (売れ(た|てい?る)|人気の)<`,
  percent: `<(%|per|pct|パー)`,
  // Periods.
  base: `\\b(vs?\\.?|versus|against|than|beat|relative_to|ahead_of|behind|compar.*\\b(to|with))(_in|_the|_for|_on|_last)*\\s<
    >(の[^とにを]{1,4})?([とに]の?(比|対し|差|違)|より(?![前後])|を?[上下]回|対?比)`,
  start: `\\b(on|from|over|since)(_the)?\\s<(?!.*>_to\\b) >から(?!.*[年月週])`,
  open: `since(_the|_last)?\\s< >(以降|以来|から|_onward|_(to|until)_now)`,
  end: `\\b(through|thru|until|till|up_to)\\s< >まで`,
  edge: `\\b(before|prior_to|after)(_the|_last)?\\s< >より[前後]`,
  ended: `\\b(last|past)\\s<`,
  previous: `<(pre|prior|前)`,
  // Words that point back.
  extreme: `<the_(top|bottom|\\w+st)(?<!first|1st)_one`,
  low: `<the_(bottom|worst|lowest|smallest|weakest)`,
  owner: `<(its|his|her|their|th\\w+_one)>`,
  alone: `<(its?|their|t?here|そこ)>`,
  filter: `>\\sfilter >の?(フィルター?|絞り込み)`,
  object: `\\b(for|in|of|at|to|with|vs|against|than)\\s<(?!its|their)`,
};

/** What the wording of a whole question tells. */
const inQuestion = {
  leans: `^((ok|okay|now|then),?_)*(by|per|as|only|just|vs|versus|against|compared|with|without|except|excluding|also|add)\\b
    (だけ|のみ|だと|では|にして|も|追加.*)[?。]?$`,
  narrows: `\\bonly\\b (?<!どれ)だけ のみ`,
  figure: `^(and_)?(how_(many|much)|what('?s|_was|_is|_were|_are))\\b 何[個点台件人杯] いくら`,
  pair: `differen gap \\b(them|those)\\b 差 どちら どっち`,
  kinds: `different distinct unique 種類`,
  rest: `\\b(rest|others?|else)\\b 他`,
  worth: `\\b(value|worth|dollars)\\b`,
  drills: `\\b(dig|dive|drill|zoom)\\b 深掘 ドリル`,
  asks: `\\b(what|how)\\b 売上.{3}`,
  picks: `^(which|what) ^ど[のれこ] (は|ですか)。?$ \\?$`,
  who: `^(and_)?(who|which)\\b 誰 ^どれ`,
  inWhich: `^(and_)?(in|at|for|from|through|with)_(which|what)\\s[^\\s]+(\\s\\w+)?\\W*$ ^どの.{1,6}で(すか)?[?。]?$`,
  whether: `^(is|was)\\s.*\\b(our|the)\\s(best|worst|top|\\w+est)\\b`,
  ofUs: `(?<!^can_)\\b(we|our|my)\\b`,
  howMuch: `how_much いくら`,
  extent: `how_(much|fast) across ど[のれ]([くぐ]らい|だけ) いくら`,
  acrossAll: `(across|in)_all`,
  adds: `includ \\badd\\b 含め 追加`,
  instead: `instead rather なく`,
  performs: `(best|worst|top)_perform`,
  soFar: `so_far at_this_(point|stage) 今のところ`,
  than: `\\sthan\\s より`,
  either: `\\b(best|worst)\\s.*\\sor\\s`,
  fromTo: `from between から`,
  wholeYear: `\\b(all|whole|full|entire|this|ytd)\\b 今年 全体 通年 年間`,
  sorts: `^by\\s 順`,
  rate: `% percent pct \\brates?\\b fast slow 率`,
  amount: `(biggest|largest|greatest)(_\\w+)?\\s(increase|decrease|decline|drop|fall|gain|jump|rise)s?\\b dollar absolute amount
    contribut driv drove 貢献 牽引 (gained|lost)_the_most [増減][加少減]?[額幅] 金額(ベース|で)`,
  ever: `\\b(has|have)\\s(?!we).+\\s(spent|bought|ordered|purchased)\\b ^(what.*\\s)?total\\s\\w+(_sold)?\\W*$`,
  byChange: `by_(%_)?change 増減率?順`,
  ranksTwice: `\\b(did|have|of)(_the|_our)?_(top|biggest|largest|bottom)\\s(?!grow|drop|decl|gain).*(gr[eo]w|fell|drop|declin)
    changed?_(the_)?most (biggest|largest)_change (一番|最も)変`,
  place: `\\brank(s|ed)?\\W*(among|in\\s|$) 何位 順位`,
};

export type Cue = keyof typeof inQuestion;

const fits = (words: string, text: string): boolean =>
  new RegExp(words.replace(/\s+/g, '|').replaceAll('_', '[ -]?'), 'u').test(text);

/** Whether the words around a phrase give a cue. */
export function is(token: Token | undefined, cue: keyof typeof aroundPhrase): boolean {
  return !!token && fits(aroundPhrase[cue], `${token.before}<${token.text}>${token.after}`);
}

/** Whether the wording of a question gives a cue. */
export function hasCue(text: string, cue: Cue): boolean {
  return fits(inQuestion[cue], text);
}

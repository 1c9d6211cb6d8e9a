import {between, changing, comparing, type Question} from './question';
import type {Token} from './scanner';

/** The words for one period: "Q3", "2025", both, or a range. `year` may come from a neighbour. */
export type Mention = Token & {readonly end?: Mention; readonly year?: Token['period']};

/** Whether a phrase names a part of a year, but not which year. */
export const isPart = ({partOfYear, period, shift}: Token): boolean =>
  !!partOfYear && !period && !shift;

function isYear({partOfYear, isBase, shift, period}: Token): boolean {
  const isNamed = /^(\d{4}|this_year)$/.test(period?.('2000-01-01') ?? '');
  return !partOfYear && !isBase && (isNamed || shift?.unit === 'year');
}

/** Pairs each part of a year with its year, and joins the two ends of a range. */
export function mentionsIn(question: Question): Mention[] {
  const compares = question.says(...comparing);
  const isAlone = !compares && !/\b(and|or)\b/.test(question.text);
  const paired = joined(question.all('time'), (a, b) => {
    const fits = isYear(a) ? isPart(b) : isPart(a) && isYear(b) && /^[ -~]/.test(b.text);
    // In "Q3 sales in 2025", other words stand between the two.
    const isApart = isPart(a) && / (in|for|of) $/.test(between(a, b)) && isAlone;
    return (
      fits && (isApart || /^(,? ?|( of| in|'s) (the )?|の)$/.test(between(a, b))) && {...a, ...b}
    );
  });
  // "Q1 and Q2 2025" are of one year, and "Q3 2025 and 2026" are both third quarters.
  const lenders = paired.filter(m => m.period && m.partOfYear && !(m.shift && compares));
  const completed = paired.map((mention): Mention => {
    const others = lenders.filter(m => m.partOfYear!(2000).to !== mention.partOfYear?.(2000).to);
    const {period, partOfYear} = others.find(m => m.before > mention.before) ?? others.at(-1) ?? {};
    if (isPart(mention)) return {...mention, year: period};
    return isYear(mention) && !mention.shift ? {...mention, partOfYear} : mention;
  });
  return joined(completed, (a, end) => !a.end && isRange(question, a, end) && {...a, end});
}

function joined(mentions: Mention[], join: (a: Mention, b: Mention) => Mention | false): Mention[] {
  return mentions.reduce<Mention[]>((all, b) => {
    const a = all.at(-1);
    const both = a && join(a, b);
    if (!both) return [...all, b];
    const text = a.text + between(a, b) + b.text;
    return all.with(-1, {...both, before: a.before, text, after: b.after});
  }, []);
}

/** "The change from Q2 to Q3" sets them side by side; "the trend from Q2 to Q3" runs through them. */
function isRange({says, all, keys}: Question, start: Token, end: Token): boolean {
  const words = `${start.before}…${between(start, end)}…${end.after}`;
  if (/… ?([-–~〜]|through|thru|until|till) ?…|…から…(まで|の)/.test(words)) return true;
  const isCompared = says('compare') && !/from …|から/.test(words);
  const isChange = says(...changing) && !says('trend') && !keys('split').includes('time');
  const isSpan = /… (up )?to (the )?…|…から…|between … and …/.test(words);
  return isSpan && (all('time').length > 3 || (!isCompared && !isChange));
}

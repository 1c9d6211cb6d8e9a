const scales: Readonly<Record<string, number>> = {
  ...{k: 1e3, thousand: 1e3, m: 1e6, mn: 1e6, million: 1e6, b: 1e9, bn: 1e9, billion: 1e9, t: 1e12},
  ...{千: 1e3, 万: 1e4, 千万: 1e7, 百万: 1e6, 億: 1e8, 兆: 1e12},
};
const digits = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const scale = String.raw`千万|百万|[千万億兆]|(?:thousand|[mb]illion|[mb]n|[kmbt])\b`;
const term = new RegExp(`(${digits}) ?(${scale})?`, 'gi');
/** A number in one or more terms, as in 1億2,345万, with its currency and its unit. */
const figure = new RegExp(
  String.raw`(\p{Sc} ?|(?<![\w.]))((?:${digits}[千万億兆]+)*${digits}(?: ?(?:${scale}))?)` +
    String.raw`(?: ?(?:(%|percent\b|(?:percentage )?points?\b|pts?\b|パーセント|ポイント)` +
    String.raw`|(\p{Sc}|円|ドル|ユーロ)|(days?\b|[日年])))?`,
  'giu',
);

interface Figure {
  readonly text: string;
  readonly value: number;
  readonly isPercent: boolean;
  /** How far from `value` a figure can be and still be written this way. */
  readonly slack: number;
  /** Whether it may be part of a date, a rank or a count of things in a list. */
  readonly isIncidental: boolean;
}

/** The figures in a model's prose that are no rounding of any in the results. Signs are ignored. */
export function unheldFigures(prose: string, results: unknown): string[] {
  const held = heldIn(results);
  const isHeld = ({value, isPercent, slack}: Figure): boolean =>
    held.some(other => other.isPercent === isPercent && Math.abs(other.value - value) <= slack);
  const unheld = figuresIn(prose).filter(found => !found.isIncidental && !isHeld(found));
  return [...new Set(unheld.map(({text}) => text))];
}

function heldIn(data: unknown): Pick<Figure, 'value' | 'isPercent'>[] {
  if (typeof data === 'string') return figuresIn(data).filter(found => !found.isIncidental);
  if (typeof data !== 'number') return Object.values(data ?? {}).flatMap(heldIn);
  // A number does not say whether it is a share.
  return [1, 100].map(factor => ({value: Math.abs(data) * factor, isPercent: factor > 1}));
}

function figuresIn(text: string): Figure[] {
  const plain = text.normalize('NFKC').replaceAll('**', '');
  return [...plain.matchAll(figure)].map(([text, currency, number, percent, unit, time]) => {
    let [value, slack] = [0, 0];
    for (const [, written, word = ''] of number.matchAll(term)) {
      const [whole, decimals = ''] = written.replaceAll(',', '').split('.');
      const size = scales[word.toLowerCase()] ?? 1;
      value += Number(`${whole}.${decimals}`) * size;
      // The zeros of 450,000 may be rounding. Even so, $1M does not stand for $1.4M.
      const zeros = percent || decimals ? 0 : whole.length - whole.replace(/0+$/, '').length;
      const halfStep = (10 ** (zeros - decimals.length) * size) / 2;
      slack = Math.min(halfStep, Math.max(value / 20, 0.5)) * (1 + 1e-9);
    }
    const isBare = !currency && !percent && !unit && /^(\d\d?|100|(19|20)\d\d)$/.test(number);
    return {
      text,
      value,
      isPercent: !!percent,
      slack,
      isIncidental: isBare || (!!time && !currency),
    };
  });
}

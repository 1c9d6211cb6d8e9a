import type {Notation} from '../engine';

/** A first and a last day, as `YYYY-MM-DD`. */
export type Range = readonly [start: string, end: string];

const longestRange = 100;

/** Reads two dates with anything between them, if there is just one way to cut the text in two. */
export function readRange(text: string, notation: Notation): Range | undefined {
  if (text.length > longestRange) return undefined;
  const readings = new Map<string, Range>();
  for (const {0: gap, index} of text.matchAll(/[^\p{L}\p{M}\p{N}]+/gu)) {
    const start = notation.parse(text.slice(0, index));
    const end = start && notation.parse(text.slice(index + gap.length));
    if (start && end) readings.set(start + end, [start, end]);
  }
  return readings.size === 1 ? [...readings.values()][0] : undefined;
}

export function joinRange(start: string, end: string): string {
  return start || end ? `${start} – ${end}` : '';
}

/** Departures from JSON that have one meaning. */
export const repairable = {
  comma: 'a trailing comma',
  quotes: 'single quotes',
  key: 'a key without quotes',
  backslash: 'a stray backslash',
  control: 'a line break or tab inside a string',
  python: "Python's True, False or None",
  comment: 'a comment',
} as const;

/** Departures that could only be mended by a guess. */
const unrepairable = {
  word: 'a value that is no number and has no quotes',
  missing: 'a key without a value',
} as const;

/** A token that is not JSON, but whose extent is clear. */
export interface Slip {
  readonly kind: keyof typeof repairable | keyof typeof unrepairable;
  readonly start: number;
  readonly end: number;
  /** Counted from 0, at the start of the value. */
  readonly line: number;
}

/** Writes a slip's token as JSON. It throws if the token has more than one meaning. */
export type RepairToken = (token: string, kind: Slip['kind']) => string;

/** A slip's name in a message. */
export function describeSlip({kind}: Slip): string {
  return {...repairable, ...unrepairable}[kind];
}

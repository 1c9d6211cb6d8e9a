import {DateNotation} from './date-notation';
import type {Notation} from './notation';
import {TimeNotation} from './time-notation';

export {wordProblem} from './word-problem';

/** How dates and times are read and written. Call it in an injection context. */
export function createNotations(): Record<'date' | 'time', Notation> {
  return {date: new DateNotation(), time: new TimeNotation()};
}

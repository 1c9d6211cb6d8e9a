import type {Json} from '../json';

/** A point in time, and what the user's clock and calendar show at it. */
export interface Moment {
  readonly instant: Date;
  /** Holds the displayed fields as its UTC fields, where no daylight saving can move them. */
  readonly clock: Date;
}

const isoDate = /^(\d{4}-\d\d(?:-\d\d)?)(?:[T ](.+))?$/;
const isoTime = /^(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?$/;

/**
 * Reads ISO 8601 text or epoch milliseconds. Only a value with an offset moves to the user's time
 * zone: a date alone is a calendar day, which is the same everywhere.
 */
export function readMoment(value: Json | undefined): Moment | undefined {
  if (typeof value === 'number') return atInstant(new Date(value));
  if (typeof value !== 'string') return undefined;
  const [, day, timeText = '00:00'] = isoDate.exec(value) ?? ['', '1970-01-01', value];
  const [, time, offset] = isoTime.exec(timeText) ?? [];
  // Date would roll 30 February over into March.
  if (!time || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const local = `${day}T${time}`;
  if (offset) return atInstant(new Date(local + offset.replace(/(\d\d):?(\d\d)/, '$1:$2')));
  return valid({instant: new Date(local), clock: new Date(`${local}Z`)});
}

function atInstant(instant: Date): Moment | undefined {
  const clock = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return valid({instant, clock});
}

function valid(moment: Moment): Moment | undefined {
  return Number.isNaN(moment.clock.getTime()) ? undefined : moment;
}

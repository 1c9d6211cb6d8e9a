import type {Json} from '../json';

/** A point in time, and what the user's clock and calendar show at it. */
export interface Moment {
  readonly instant: Date;
  /** Holds the displayed fields as its UTC fields, where no daylight saving can move them. */
  readonly clock: Date;
  /** Such as `UTC`, where the clock is not the user's. */
  readonly zone?: string;
}

/** An ISO 8601 value as the user's calendar and clock show it. A part that it lacks is empty. */
export interface DateTimeParts {
  /** `YYYY-MM-DD`. */
  readonly date: string;
  /** `HH:mm`. */
  readonly time: string;
  /** Whether the value has an offset, and so names an instant. */
  readonly zoned: boolean;
  /** Such as `UTC`, for a midnight that keeps a day which is not the user's. */
  readonly zone?: string;
}

const iso =
  /^(?:(\d{4}-\d\d(?:-\d\d)?)(?:[T ]|$))?(?:((?:[01]\d|2[0-3]):\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/**
 * Reads ISO 8601 text or epoch milliseconds. Only a value with an offset moves to the user's time
 * zone: a date alone is a calendar day, which is the same everywhere. Agents also write a plain day
 * as its midnight in UTC, so with `keepsDay` a midnight that would change days stays in its zone.
 */
export function readMoment(value: Json | undefined, keepsDay: boolean): Moment | undefined {
  if (typeof value === 'number') return atInstant(new Date(value));
  const [text, date, time = '00:00', offset] = split(value);
  const day = date ?? today();
  // Date would roll 30 February over into March.
  if (!text || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  const local = `${day}T${time}`;
  const clock = new Date(`${local}Z`);
  if (!offset) return valid({instant: new Date(local), clock});
  const zone = offset.replace(
    /(\d\d):?(\d\d)?/,
    (_, hours, minutes = '00') => `${hours}:${minutes}`,
  );
  const moment = atInstant(new Date(local + zone));
  const isMidnight = keepsDay && date && !/[1-9]/.test(time);
  return moment && isMidnight && !moment.clock.toJSON().startsWith(date)
    ? {...moment, clock, zone: /[1-9]/.test(zone) ? `UTC${zone}` : 'UTC'}
    : moment;
}

/**
 * Reads an ISO 8601 date, time or both, and keeps the parts that an input shows. With neither flag,
 * it shows both. As a date alone, midnight keeps its day. Gives nothing for any other text.
 */
export function readDateTime(
  value: string,
  {enableDate = false, enableTime = false} = {},
): DateTimeParts | undefined {
  const [, day, time, offset] = split(value);
  const moment = readMoment(value, enableDate && !enableTime);
  const clock = moment?.clock.toJSON();
  // A month alone is no day.
  if (!clock || day?.length < 10) return undefined;
  return {
    date: day && (enableDate || !enableTime) ? clock.slice(0, 10) : '',
    time: time && (enableTime || !enableDate) ? clock.slice(11, 16) : '',
    zoned: !!offset,
    zone: moment?.zone,
  };
}

function split(value: Json | undefined): string[] {
  return (typeof value === 'string' && iso.exec(value.trim().toUpperCase())) || [];
}

function today(): string {
  return atInstant(new Date())!.clock.toJSON().slice(0, 10);
}

function atInstant(instant: Date): Moment | undefined {
  const clock = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return valid({instant, clock});
}

function valid(moment: Moment): Moment | undefined {
  return Number.isNaN(moment.clock.getTime()) ? undefined : moment;
}

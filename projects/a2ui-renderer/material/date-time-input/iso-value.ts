/** A value as a wall clock shows it. A part that it lacks is empty. */
export interface DateTimeParts {
  /** `YYYY-MM-DD`. */
  readonly date: string;
  /** `HH:mm`. */
  readonly time: string;
  /** Whether the value has an offset, and so names an instant. */
  readonly zoned: boolean;
}

const isoPattern =
  /^(?:(\d{4})-(\d\d)-(\d\d)(?:[T ]|$))?(?:(\d\d):(\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** Reads an ISO 8601 date, time or both. Only a value with an offset moves to the local zone. */
export function readIso(value: string, {dayOnly = false} = {}): DateTimeParts | undefined {
  const [text, year, month, day, hours, minutes, offset] = isoPattern.exec(value.trim()) ?? [];
  const date = year ? isoDate(+year, +month, +day) : '';
  const time = hours ? isoTime(+hours, +minutes) : '';
  if (!text || date === undefined || time === undefined) return undefined;

  // Agents write a plain day as its midnight in UTC, which west of there is the day before.
  if (!offset || (dayOnly && time === '00:00')) return {date, time, zoned: false};

  const zone = offset.length === 3 ? `${offset}:00` : offset.toUpperCase();
  const instant = new Date(`${date || localParts(new Date()).date}T${time}${zone}`);
  if (Number.isNaN(instant.getTime())) return undefined;
  const local = localParts(instant);
  return {date: date && local.date, time: local.time, zoned: true};
}

/** Writes the parts that are present, with the local offset if the value is zoned. */
export function writeIso({date, time, zoned}: DateTimeParts): string {
  const text = [date, time].filter(Boolean).join('T');
  if (!zoned || !time) return text;

  const offset = -new Date(`${date || localParts(new Date()).date}T${time}`).getTimezoneOffset();
  const minutes = Math.round(Math.abs(offset));
  return `${text}:00${offset < 0 ? '-' : '+'}${isoTime(Math.floor(minutes / 60), minutes % 60)}`;
}

/** `YYYY-MM-DD`, if there is such a day. January is 1. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  const text = `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
  return year <= 9999 && new Date(`${text}T00:00Z`).getUTCDate() === day ? text : undefined;
}

/** `HH:mm`, if there is such a time. */
export function isoTime(hours: number, minutes: number): string | undefined {
  return hours < 24 && minutes < 60 ? `${pad(hours)}:${pad(minutes)}` : undefined;
}

function localParts(at: Date): Pick<DateTimeParts, 'date' | 'time'> {
  return {
    date: isoDate(at.getFullYear(), at.getMonth() + 1, at.getDate()) ?? '',
    time: isoTime(at.getHours(), at.getMinutes()) ?? '',
  };
}

function pad(value: number, length = 2): string {
  return String(value).padStart(length, '0');
}

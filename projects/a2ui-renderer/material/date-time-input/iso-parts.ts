import {readDateTime} from 'a2ui-renderer/protocol';

/** `YYYY-MM-DD`, if there is such a day. January is 1. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  return readDateTime(`${pad(year, 4)}-${pad(month)}-${pad(day)}`)?.date;
}

/** `HH:mm`, if there is such a time. */
export function isoTime(hours: number, minutes: number): string | undefined {
  return readDateTime(`${pad(hours)}:${pad(minutes)}`)?.time;
}

function pad(value: number, length = 2): string {
  return String(value).padStart(length, '0');
}

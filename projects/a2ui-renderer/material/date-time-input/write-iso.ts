import {readDateTime, type DateTimeParts} from 'a2ui-renderer/protocol';

/** Writes the parts that are present, with the local offset if the value is zoned. */
export function writeIso({date, time, zoned}: DateTimeParts): string {
  const text = [date, time].filter(Boolean).join('T');
  if (!zoned || !time) return text;

  const day = date || readDateTime(new Date().toJSON())!.date;
  const offset = -new Date(`${day}T${time}`).getTimezoneOffset();
  const minutes = Math.round(Math.abs(offset));
  return `${text}:00${offset < 0 ? '-' : '+'}${isoTime(Math.floor(minutes / 60), minutes % 60)}`;
}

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

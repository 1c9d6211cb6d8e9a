import {readDateTime, type DateTimeParts} from 'a2ui-renderer/protocol';

/** Writes the parts that are present, with the local offset if the value is zoned. */
export function writeIso({date, time, zoned}: DateTimeParts): string {
  const text = [date, time].filter(Boolean).join('T');
  if (!zoned || !time) return text;

  const day = date || readDateTime(new Date().toJSON())!.date;
  const offset = -new Date(`${day}T${time}`).getTimezoneOffset();
  const hoursAndMinutes = new Date(Math.round(Math.abs(offset)) * 60_000).toJSON().slice(11, 16);
  return `${text}:00${offset < 0 ? '-' : '+'}${hoursAndMinutes}`;
}

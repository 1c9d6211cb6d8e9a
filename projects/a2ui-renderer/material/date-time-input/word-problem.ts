import {A2UI_MATERIAL_LABELS} from '../labels';
import type {DateTimeEntry, Part} from './date-time-entry';

/** Words what the definition found, and picks the field to show it under. `limit` is the broken bound. */
export function wordProblem(
  code: string | undefined,
  limit: string,
  entry: DateTimeEntry,
  parts: readonly Part[],
): [Part, string] | undefined {
  const labels = entry.injector.get(A2UI_MATERIAL_LABELS);
  const parsed = entry.parsed();
  if (code === 'unreadable') {
    const part = parts.find(name => parsed[name] === undefined) ?? parts[0];
    const message = part === 'date' ? labels.unreadableDate : labels.unreadableTime;
    const sample = entry.format(part, entry.notations()![part].sample);
    return [part, parsed[part] ? labels.invalidValue : message(sample)];
  }
  const bound = (code === 'min' || code === 'max') && entry.read(limit);
  if (!bound) return undefined;
  const part = bound.date && parsed.date && bound.date !== parsed.date ? 'date' : 'time';
  const message = code === 'min' ? labels.tooEarly : labels.tooLate;
  return [part, message(entry.format(part, bound[part]))];
}

import type {Json} from 'a2ui-renderer/protocol';
import {isRecord} from '../is-record';
import type {View} from '../views/view';
import type {ViewState} from '../views/view-actions';

/** The views of this turn's results, by id. Figures reach the client from here, not via the model. */
export type Results = Map<string, View & {readonly state: ViewState}>;

const resultPath = /(?:^|(?<=\$\{))\/?(result\d+)(?![^/.[}])([^}]*)/g;

/** The ids of the results that components bind to. Throws if a path leads to nothing. */
export function boundResults(components: unknown, results: Results): Set<string> {
  const ids = new Set<string>();
  for (const text of bindingsIn(components)) {
    for (const [path, id, rest] of text.matchAll(resultPath)) {
      const result = results.get(id);
      if (!result) throw new Error(`There is no ${id} in this turn. Call a data tool first.`);
      rest
        .split(/[/.[\]]/)
        .filter(Boolean)
        .reduce<Json>((value, key) => descend(value, key, path), result.data);
      ids.add(id);
    }
  }
  return ids;
}

function descend(value: Json, key: string, path: string): Json {
  const members = typeof value === 'object' && value ? (value as Record<string, Json>) : {};
  if (Object.keys(members).includes(key)) return members[key];
  const choices = Object.keys(members).slice(0, 12).join(', ') || 'nothing';
  throw new Error(`The path ${path} has no "${key}". At that point there is: ${choices}.`);
}

/** Paths, and the templates that may hold some. */
function bindingsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string')
    return key === 'path' || key === 'dataBinding' || value.includes('${') ? [value] : [];
  if (!isRecord(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([name, member]) => bindingsIn(member, name));
}

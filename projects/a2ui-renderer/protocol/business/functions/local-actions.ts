import type {FunctionArguments, FunctionContext} from '../../catalog/function-definition';
import {childOf, isContainer, toData, toJson, type Container, type Data} from '../../data/data';
import {locate, type Location} from '../../data/locate';
import {parsePath, samePath, toPointer, type Path, type Segment} from '../../data/path';
import type {Row} from '../../data/rows';
import {checkName} from '../../data/size';
import {isRecord, type Json} from '../../json';
import {quote} from '../../problem';
import type {SurfaceContext} from '../../surface/evaluator';
import {checkSize} from '../../validation/check-size';
import {equals} from './comparisons';
import {LocalChanges} from './local-changes';
import {keepRowState} from './row-state';

let rowsAdded = 0;

/** Writes a value as an input would, so that it is the user's until it has been sent. */
export function setValue({path, value = null}: FunctionArguments, context: FunctionContext): void {
  const {surface, row} = context as SurfaceContext;
  const place = placeOf(path, context);
  checkSize(value, context.limits);
  if (isContainer(place.value) || isContainer(toData(value))) {
    LocalChanges.of(surface).replace(place.path, toData(value), () => undefined);
  } else {
    const rowEnds = [...place.rowEnds, ...(row?.endsWithin(place.path) ?? [])];
    surface.edits.enter({path: place.path, value, rowEnds});
  }
}

/** Appends a row to a list, which it creates if there is none. */
export function addRow({path, value = {}}: FunctionArguments, context: FunctionContext): void {
  const place = placeOf(path, context);
  const list = listAt(place);
  checkSize(value, context.limits);
  const row = toData(withOwnId(value, list));
  const longer = Array.isArray(list) ? [...list, row] : new Map(list).set(freshId(list), row);
  LocalChanges.of((context as SurfaceContext).surface).replace(place.path, longer, key => key);
}

/** Removes a row. What the user typed into the rows after it moves up with them. */
export function removeRow({path, id, index}: FunctionArguments, context: FunctionContext): void {
  const {surface, row} = context as SurfaceContext;
  const listPath = path === undefined ? row?.list : placeOf(path, context).path;
  const isNamed = id !== undefined || index !== undefined;
  const around = listPath && rowIn(listPath, row);
  if (!listPath || !(isNamed || around))
    throw new Error('Outside a row of the list, it needs "path" with "id" or "index".');

  const list = listAt({path: listPath, value: surface.data.get(listPath)});
  const keys: Segment[] = [...list.keys()];
  const hasId = (key: Segment): boolean => equals({a: idOf(childOf(list, key)) ?? key, b: id});
  const gone = !isNamed
    ? around!.segment
    : id === undefined
      ? keys[index as number]
      : keys.find(key => (list instanceof Map || idOf(childOf(list, key)) !== null) && hasId(key));
  if (gone === undefined) throw new Error(`${quote(toPointer(listPath))} has no such row.`);

  const shorter = Array.isArray(list)
    ? [...list].filter((_, at) => at !== gone)
    : new Map([...list].filter(([key]) => key !== gone));
  const move = (key: Segment): Segment | undefined => {
    if (`${key}` === `${gone}`) return undefined;
    return Array.isArray(list) && +key > +gone ? +key - 1 : key;
  };
  keepRowState(surface, listPath, gone, () =>
    LocalChanges.of(surface).replace(listPath, shorter, move),
  );
}

function placeOf(path: Json | undefined, context: FunctionContext): Location {
  const {surface, row} = context as SurfaceContext;
  const {data} = surface;
  const place =
    typeof path === 'string' && locate(data, parsePath(checkName(path), data.rules), row);
  if (!place || !place.path.length) throw new Error('"path" must name a place, such as "/items".');
  data.startMessage();
  return place;
}

function listAt({path, value}: Pick<Location, 'path' | 'value'>): Container {
  if (isContainer(value)) return value;
  if ((value ?? '') !== '') throw new Error(`${quote(toPointer(path))} holds no list.`);
  return [];
}

function rowIn(list: Path, row: Row | undefined): Row | undefined {
  return !row || samePath(row.list, list) ? row : rowIn(list, row.parent);
}

/** Rows are told apart by their ids only while each has its own. */
function withOwnId(row: Json, list: Container): Json {
  if (!isRecord(row)) return row;
  const ids = [...list.values()].filter(item => item ?? false).map(idOf);
  const {id} = row as Record<string, Json | undefined>;
  const needsId =
    id === undefined
      ? ids.length > 0 && !ids.includes(null)
      : (id ?? '') === '' || ids.includes(id);
  return needsId ? {...row, id: freshId(list)} : row;
}

/** Never a number, which a server could take for one of its own records. */
function freshId(list: Container): string {
  const taken = new Set<Json>([...list.keys(), ...[...list.values()].map(idOf)]);
  while (taken.has(`new-${++rowsAdded}`));
  return `new-${rowsAdded}`;
}

function idOf(row: Data | undefined): Json {
  return toJson(childOf(row, 'id'));
}

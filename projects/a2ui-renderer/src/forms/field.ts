import type {Json, Props} from 'a2ui-renderer/protocol';
import {
  locate,
  sameJson,
  type ComponentRecord,
  type Path,
  type Row,
  type Tracker,
  type TypedText,
} from '../engine';
import type {SurfaceView} from '../view/surface-view';
import type {InstanceState} from '../view/instance-state';
import {defaultOf, resolveProp, type PropOwner} from '../view/resolve-prop';

/** One instance of a component, which need not have a view. */
export interface Field extends PropOwner {
  readonly id: string;
  readonly stored: InstanceState;
  record(): ComponentRecord;
}

/** A tracker that adds the paths whose values are read to a list. */
export function collecting(paths: Path[] = []): Tracker {
  return {value: path => paths.push([...path]), shape: () => undefined};
}

const models = /* @__PURE__ */ new WeakMap<Props, string[]>();

/** The properties that write back to the data model. */
export function modelsOf({definition}: ComponentRecord): string[] {
  if (!definition) return [];
  const {props} = definition;
  if (!models.has(props))
    models.set(
      props,
      Object.keys(props).filter(name => props[name].kind === 'model'),
    );
  return models.get(props)!;
}

/** Where a component's models are bound, or those that are named. */
export function boundPaths(
  {surface}: SurfaceView,
  record: ComponentRecord,
  row: Row | undefined,
  tracker?: Tracker,
  names = modelsOf(record),
): Path[] {
  return names.flatMap(name => {
    const source = record.props[name];
    if (source?.kind !== 'path') return [];
    const {path} = locate(surface.model.data, source.path, row, tracker);
    tracker?.value(path);
    return [path];
  });
}

/** The value of a property. An unbound model keeps the user's until the agent gives another. */
export function valueOf(field: Field, name: string, tracker: Tracker): unknown {
  const prop = field.definition.props[name];
  const source = field.record().props[name];
  const given = resolveProp(field, name, prop, source, tracker);
  if (prop.kind !== 'model' || source?.kind === 'path') return given;
  const entry = unboundEntry(field, name, given);
  return entry ? (entry[1] ?? defaultOf(prop)) : given;
}

/** The text that the user typed for the present value of a model. */
export function typedText(field: Field, name: string, tracker: Tracker): TypedText | undefined {
  const {surfaceView, definition} = field;
  const record = field.record();
  const [path] = boundPaths(surfaceView, record, field.row(), tracker, [name]);
  if (!path) {
    const given = resolveProp(field, name, definition.props[name], record.props[name], tracker);
    return unboundEntry(field, name, given)?.[2] as TypedText | undefined;
  }
  const edit = surfaceView.surface.model.edits.at(path);
  return edit?.by === field.id ? edit.typed : undefined;
}

/** What the agent put where a model is bound, before any conversion or edit. */
export function givenValue(field: Field, name: string, tracker: Tracker): Json | undefined {
  const [path] = boundPaths(field.surfaceView, field.record(), field.row(), tracker, [name]);
  return path && field.surfaceView.surface.model.edits.givenAt(path);
}

/** The agent's value when the user entered something, the user's value, and any typed text. */
function unboundEntry(field: Field, name: string, given: unknown): readonly Json[] | undefined {
  const stored = field.stored.read(name);
  return Array.isArray(stored) && sameJson(stored[0], given ?? null) ? stored : undefined;
}

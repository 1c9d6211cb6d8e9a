import {
  type A2uiAccessibility,
  type A2uiFailedCheck,
  type ComponentDefinition,
  type Json,
  type JsonSchema,
  type Prop,
} from 'a2ui-renderer/protocol';
import {
  Evaluator,
  LimitExceeded,
  Pending,
  Refusal,
  completeOption,
  checkText,
  locate,
  mapValues,
  rowsOf,
  shorten,
  sizeOf,
  type Expression,
  type PropSource,
  type Row,
} from '../engine';
import type {Reader} from '../store/data-signals';
import {listedChildren, type Parent} from './child-ref';

/** The component whose property is being resolved. */
export interface PropOwner extends Parent {
  readonly definition: ComponentDefinition;
  /** The template row that it stands in. Reactive. */
  row(): Row | undefined;
}

/** What the agent says of a component for assistive technology, host attributes included. */
export interface Accessibility extends A2uiAccessibility {
  readonly live?: string;
  readonly hidden?: boolean;
}

/** A component shows the messages of all its checks at once. */
const longestMessage = 1000;
const nothing: readonly never[] = [];
const noAccessibility: Accessibility = {};
const accessibilitySchema: JsonSchema = {
  type: 'object',
  properties: {
    label: {type: 'string'},
    description: {type: 'string'},
    live: {type: 'string'},
    hidden: {type: 'boolean'},
  },
};

/** What an input takes where the agent set nothing, or its data has not arrived. */
export function defaultOf({kind, schema}: Prop): unknown {
  if (kind === 'children' || kind === 'list' || kind === 'checks') return nothing;
  return kind === 'accessibility' ? noAccessibility : schema?.default;
}

/** The value for an input. A fault goes to the reader, and gives the default. It throws only for a limit. */
export function resolveProp(
  owner: PropOwner,
  name: string,
  prop: Prop,
  source: PropSource | undefined,
  reader: Reader,
): unknown {
  if (!source) return defaultOf(prop);
  const {surface} = owner.surfaceView;
  const evaluator = (): Evaluator => new Evaluator(surface.model, surface, owner.row(), reader);
  // Each reader has its own copy of these, so they count in full.
  const shown = <T>(value: T): T => {
    checkText(value, name, prop, owner.definition.name);
    reader.count?.(sizeOf(value));
    return value;
  };
  try {
    switch (source.kind) {
      case 'event':
        return defaultOf(prop);
      case 'child':
        return listedChildren(source.ids, owner, owner.row())[0];
      case 'children':
        return listedChildren(source.ids, owner, owner.row());
      case 'template':
        return rowsOf(surface.model.data, source.path, owner.row(), reader).map(row => ({
          key: row.key,
          id: source.ids[0],
          parent: owner,
          row,
        }));
      case 'records':
        return source.records.map(record =>
          mapValues(prop.fields!, (field, key) =>
            resolveProp(owner, name, field, record[key], reader),
          ),
        );
      case 'checks':
        return source.checks.flatMap((check): A2uiFailedCheck | A2uiFailedCheck[] => {
          try {
            const failure = evaluator().check(check);
            return failure ? {...failure, message: shorten(failure.message, longestMessage)} : [];
          } catch (error) {
            if (error instanceof LimitExceeded) throw error;
            // The user could never satisfy a broken check, so it does not block.
            reader.fault?.({cause: error, property: name});
            return [];
          }
        });
      default:
        if (prop.kind === 'accessibility')
          return toAccessibility(shown(evaluator().value(source, accessibilitySchema)));
        if (prop.kind === 'list')
          return toRecords(owner, prop, shown(evaluator().value(source, listSchema(prop))) ?? []);
        if (source.kind === 'literal') return source.value;
        return readValue(owner, name, prop, source, reader) ?? defaultOf(prop);
    }
  } catch (error) {
    if (error instanceof LimitExceeded) throw error;
    if (!(error instanceof Pending)) reader.fault?.({cause: error, property: name});
    return defaultOf(prop);
  }
}

function readValue(
  owner: PropOwner,
  name: string,
  prop: Prop,
  source: Expression,
  reader: Reader,
): Json | undefined {
  const {surface} = owner.surfaceView;
  const value = new Evaluator(surface.model, surface, owner.row(), reader).value(
    source,
    prop.schema,
  );
  // An emptied field writes null, which is no fault in whatever else shows its value.
  if (value === undefined || value === null) return undefined;
  const {data, edits} = surface.model;
  // What the user has typed must come back to the input as it is, however long or unfinished.
  const edit =
    prop.kind === 'model' &&
    source.kind === 'path' &&
    edits.at(locate(data, source.path, owner.row()).path);
  if (edit) return prop.schema!.type === 'string' ? (edit.numberText ?? value) : value;

  checkText(value, name, prop, owner.definition.name);
  const fault = owner.definition.checkSchema(prop.schema!, value);
  if (!fault) return value;
  if (prop.kind !== 'literal' || prop.required) throw badData(fault);
  return void reader.fault?.({cause: badData(fault).message, property: name, isWarning: true});
}

function listSchema({fields}: Prop): JsonSchema {
  return {
    type: 'array',
    items: {type: 'object', properties: mapValues(fields!, field => field.schema!)},
  };
}

/** The records of a list that is bound as a whole. */
function toRecords(owner: PropOwner, {fields}: Prop, list: Json): unknown[] {
  if (!Array.isArray(list)) throw badData('must be a list');
  return list
    .map(item => completeOption(item, fields!) as Record<string, Json | undefined>)
    .map((item, index) =>
      mapValues(fields!, (field, key) => {
        const value = item[key];
        const fault =
          value === undefined
            ? field.required === true && 'is missing'
            : owner.definition.checkSchema(field.schema!, value);
        if (fault) throw badData(`at /${index}/${key} ${fault}`);
        return value ?? defaultOf(field);
      }),
    );
}

function toAccessibility(value: Json | undefined): Accessibility {
  const {label, description, live, hidden} = (value ?? {}) as Record<string, Json>;
  return {
    label: typeof label === 'string' && label ? label : undefined,
    description: typeof description === 'string' && description ? description : undefined,
    live: live === 'polite' || live === 'assertive' ? live : undefined,
    hidden: hidden === true,
  };
}

function badData(fault: string): Refusal {
  return new Refusal(`Its data ${fault.replace(/\.?$/, '.')}`, 'DATA_ERROR');
}

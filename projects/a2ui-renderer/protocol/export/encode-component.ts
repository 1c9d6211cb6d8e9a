import type {Catalog} from '../catalog/catalog';
import type {SpelledProp} from '../catalog/spelling';
import {isRecord, mapValues, own, type Json, type JsonObject} from '../json';
import {problem, quote, Refusal} from '../problem';
import type {A2uiVersion} from '../versions';
import {literalKeys} from './nested-schemas';
import {withStandIns} from './stand-ins';
import {wireComponent, wireFields} from './wire-props';

/** How a version writes what v0.9 writes in its own way. */
interface Encoding {
  value(value: Json): Json;
  children(children: Json): Json;
  action(action: Json): Json;
  component(name: string, props: JsonObject, source: JsonObject): object;
}

const unchanged = (value: Json): Json => value;

const encodings: Readonly<Record<A2uiVersion, Encoding>> = {
  'v0.8': {
    value: wrap,
    children: (children): Json =>
      isRecord(children)
        ? {template: {componentId: children['componentId'], dataBinding: children['path']}}
        : {explicitList: children},
    action: nestedAction,
    component: (name, props, {id, weight}) => ({id, weight, component: {[name]: props}}),
  },
  'v0.9': {
    value: unchanged,
    children: unchanged,
    action: unchanged,
    component: (name, props, {id, weight, checks, accessibility}) => ({
      id,
      component: name,
      ...props,
      weight,
      checks,
      accessibility,
    }),
  },
  'v1.0': {
    value: reserveKeys,
    children: unchanged,
    action: action => mapValues(action as JsonObject, prefixedAction),
    component: (name, props, {id, weight, checks, accessibility}) => ({
      id,
      component: name,
      ...props,
      weight,
      '@checks': checks && reserveKeys(checks),
      '@accessibility': accessibility && reserveKeys(accessibility),
    }),
  },
};

/** Respells a component of v0.9 for a version. What that version or the catalog lacks is left out. */
export function encodeComponent(
  component: JsonObject,
  catalog: Catalog,
  version: A2uiVersion,
): object {
  try {
    const type = String(component['component']);
    const definition = catalog.components.get(type);
    if (!definition) throw new Refusal(`The catalog has no component ${quote(type)}.`);
    const {name, props} = wireComponent(definition, version);
    const encoding = encodings[version];
    const encoded = encodeProps(withStandIns(component, version), props, encoding);
    return encoding.component(name, encoded, component);
  } catch (cause) {
    throw new Error(problem({componentId: String(component['id'])}, cause).message, {cause});
  }
}

function encodeProps(source: JsonObject, props: SpelledProp[], encoding: Encoding): JsonObject {
  return Object.fromEntries(
    props.flatMap(prop => {
      const value = own(source, prop.name) ?? undefined;
      const encoded = value === undefined ? undefined : encodeProp(value, prop, encoding);
      return encoded === undefined ? [] : [[prop.wireName, encoded]];
    }),
  );
}

function encodeProp(value: Json, wire: SpelledProp, encoding: Encoding): Json | undefined {
  const {kind, fields} = wire.prop;
  switch (kind) {
    case 'value':
    case 'model':
      return encoding.value(value);
    case 'children':
    case 'action':
      return encoding[kind](value);
    case 'list':
      return (value as JsonObject[]).map(item => encodeProps(item, wireFields(fields), encoding));
    default:
      return respell(value, wire);
  }
}

/** A choice in the version's spelling, or nothing if only other versions have it. */
function respell(value: Json, {prop, schema, values, required}: SpelledProp): Json | undefined {
  const pair = values?.find(([, canonical]) => canonical === value);
  if (pair) return pair[0];
  const isLacking = prop.schema?.enum?.includes(value) && !schema?.enum?.includes(value);
  return isLacking && !required ? undefined : value;
}

function isBinding(value: Json): boolean {
  return isRecord(value) && typeof value['path'] === 'string' && Object.keys(value).length === 1;
}

function isCall(value: Json): boolean {
  return isRecord(value) && typeof value['call'] === 'string';
}

function wrap(value: Json): Json {
  if (isCall(value)) throw new Refusal('v0.8 has no functions. Put the result in the data.');
  if (isBinding(value)) return value;
  return {[literalKeys[Array.isArray(value) ? 'array' : typeof value]]: value};
}

function nestedAction(action: Json): Json {
  const {event} = action as {event?: {name: string; context?: JsonObject}};
  if (!event) throw new Refusal('v0.8 has no functions, so an action must be an event.');
  const context = Object.entries(event.context ?? {})
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => {
      // A context's literals can only be scalars.
      const isScalar = typeof value !== 'object' || isBinding(value) || isCall(value);
      return {key, value: wrap(isScalar ? value : JSON.stringify(value))};
    });
  return {name: event.name, ...(context.length > 0 && {context})};
}

/** The keys of a context or of arguments are names, even one that is called `path`. */
function prefixedAction(body: Json, kind: string): Json {
  if (kind !== 'event') return reserveKeys(body);
  return mapValues(body as JsonObject, (field, key) =>
    key === 'context' ? mapValues(field as JsonObject, reserveKeys) : reserveKeys(field),
  );
}

/** Marks bindings and calls with `@`, and escapes the literal keys that start with one. */
function reserveKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(reserveKeys);
  if (!isRecord(value)) return value;
  if (isBinding(value)) return {'@path': value['path']};
  if (isCall(value)) {
    const args = value['args'] as JsonObject | undefined;
    return {'@call': value['call'], ...(args && {args: mapValues(args, reserveKeys)})};
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key.replace(/^@/, '@@'), reserveKeys(member)]),
  );
}

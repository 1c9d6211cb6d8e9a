import {checkName} from '../data/size';
import {isRecord} from '../json';
import {Refusal, type Warn} from '../problem';
import type {Dialect} from './dialect';

/** A component in the flat spelling, with its mixins under their bare names. */
export interface ComponentSource {
  readonly id: string;
  /** The type. Where a message gives none that can be read, it is empty. */
  readonly component: string;
  readonly [property: string]: unknown;
}

const mixins = ['checks', 'accessibility', 'catalogId', 'metadata'];

/** The keys that a component of any type may have. */
export const commonKeys = ['id', 'component', 'weight', 'accessibility', 'catalogId', 'metadata'];

/** Reads an id, which models also write as a number. */
export function asId(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? `${value}` : undefined;
}

/** The id of a component in a message, if it has one. */
export function componentIdOf(entry: unknown): string | undefined {
  return isRecord(entry) ? asId(entry['id']) : undefined;
}

/** Brings a component of any version into the flat spelling. */
export function flattenComponent(entry: unknown, dialect: Dialect, warn: Warn): ComponentSource {
  const id = componentIdOf(entry);
  if (id === undefined) throw new Refusal('A component must be an object with a text id.');
  checkName(id);
  const {component, ...outer} = entry as Record<string, unknown>;
  if (outer['id'] !== id) warn('An id must be text.');

  let type = typeof component === 'string' ? component : '';
  let fields = outer;
  if (isRecord(component)) {
    const types = Object.keys(component).filter(key => isRecord(component[key]));
    if (types.length === 1 && (isTypeName(types[0]) || !component['type'])) {
      const {[(type = types[0])]: inner, ...beside} = component;
      fields = {...beside, ...(inner as object), ...outer};
      if (Object.keys(beside).length) warn(`"component" must hold ${type} alone.`);
    }
  }
  const isMisplaced = !type;
  if (isMisplaced) [type, fields] = findType({...(isRecord(component) && component), ...outer});
  if (type && (isMisplaced || isRecord(component) !== dialect.wraps)) {
    warn(`This is not how ${dialect.version} writes a component's type.`);
  }

  if (dialect.prefixes.includes('@')) {
    for (const mixin of mixins) {
      if (fields[`@${mixin}`] === undefined) continue;
      fields[mixin] = fields[`@${mixin}`];
      delete fields[`@${mixin}`];
    }
  }
  return Object.assign(fields, {id, component: type});
}

/** Finds a type that stands under `type`, or as a key with no object of its own. */
function findType(all: Record<string, unknown>): [string, Record<string, unknown>] {
  const names = Object.keys(all).filter(isTypeName);
  const key = names.length === 1 ? names[0] : 'type';
  const {[key]: inner, ...rest} = all;
  if (key === 'type') return typeof inner === 'string' ? [inner, rest] : ['', all];
  return [
    key,
    {...(typeof inner === 'string' ? {text: inner} : isRecord(inner) && inner), ...rest},
  ];
}

function isTypeName(key: string): boolean {
  return /^[A-Z]/.test(key);
}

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

/** The id of a component in a message, if it has one. */
export function componentIdOf(entry: unknown): string | undefined {
  return isRecord(entry) && typeof entry['id'] === 'string' ? entry['id'] : undefined;
}

/** Brings a component of any version into the flat spelling. */
export function flattenComponent(entry: unknown, dialect: Dialect, warn: Warn): ComponentSource {
  const id = componentIdOf(entry);
  if (id === undefined) throw new Refusal('A component must be an object with a text id.');
  const {component, ...outer} = entry as Record<string, unknown>;

  let type = typeof component === 'string' ? component : '';
  let fields = outer;
  if (isRecord(component)) {
    const types = Object.keys(component).filter(key => isRecord(component[key]));
    if (types.length === 1) {
      const {[(type = types[0])]: inner, ...beside} = component;
      fields = {...beside, ...(inner as object), ...outer};
      if (Object.keys(beside).length) warn(`"component" must hold ${type} alone.`);
    }
  }
  if (type && isRecord(component) !== dialect.wraps) {
    warn(`This is not how ${dialect.version} writes a component's type.`);
  }

  if (dialect.prefixes.includes('@')) {
    for (const mixin of mixins) {
      if (fields[`@${mixin}`] === undefined) continue;
      fields[mixin] = fields[`@${mixin}`];
      delete fields[`@${mixin}`];
    }
  }
  return {...fields, id, component: type};
}

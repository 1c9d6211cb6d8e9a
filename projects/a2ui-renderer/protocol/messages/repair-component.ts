import type {ComponentDefinition} from '../catalog/component-definition';
import type {Prop, Props} from '../catalog/prop';
import {foldName, spellComponent} from '../catalog/spelling';
import {isRecord, own} from '../json';
import {Refusal, quote, type Warn} from '../problem';
import {versions} from '../versions';
import {asId, commonKeys, type ComponentSource} from './component-source';

type Fields = Record<string, unknown>;

/** Takes a component that was written inside its parent. */
export type Hoist = (entry: Fields) => void;

/** The properties by each of their names on the wire. */
type Names = ReadonlyMap<string, {readonly name: string; readonly prop?: Prop}>;

/** What models write for a property that they leave out, by its name in the definition. */
const synonyms: Readonly<Record<string, readonly string[]>> = {
  'AudioPlayer.description': ['title', 'label'],
  'Icon.name': ['icon', 'iconname'],
  'Image.description': ['title'],
  action: ['onclick'],
  child: ['children', 'content', 'label', 'text'],
  children: ['child'],
  description: ['alt'],
  text: ['content', 'value'],
  title: ['label'],
  url: ['src'],
  value: ['checked'],
  variant: ['type'],
};

/** Each child's made-up id repeats its parent's, so a long one would multiply a message's size. */
const longestMadeUpId = 1024;

const caption = /^(label|text)$/i;
const cache = /* @__PURE__ */ new WeakMap<object, Names>();

/**
 * Rewrites what has one meaning into what the definition expects, with a warning for each change:
 * misspelt properties, and children in any shape. A sound component comes back as it is.
 */
export function repairComponent(
  source: ComponentSource,
  definition: ComponentDefinition | undefined,
  warn: Warn,
  hoist: Hoist,
): ComponentSource {
  if (!definition) return source;
  const names = namesOf(definition.props, definition);
  if (isSound(source, names)) return source;
  return new Repair(source, definition.name, warn, hoist).fields(
    source,
    names,
    source.id,
  ) as ComponentSource;
}

/** An option may be plain text, or have only one of its label and its value. */
export function completeOption(item: unknown, fields: Props): unknown {
  if (!fields['label'] || !fields['value']?.required) return item;
  if (typeof item === 'string' || typeof item === 'number') item = {value: `${item}`};
  if (!isRecord(item)) return item;
  const {label, value} = item;
  if ((label ?? null) !== null && (value ?? null) !== null) return item;
  return {...item, label: label ?? value, value: value ?? label};
}

function namesOf(props: Props, definition?: ComponentDefinition): Names {
  let names = cache.get(definition ?? props);
  if (names) return names;
  const spelled = definition
    ? versions.flatMap(version => spellComponent(definition, version).props)
    : [];
  names = new Map<string, {name: string; prop?: Prop}>([
    ...(definition ? commonKeys : []).map(name => [name, {name}] as const),
    ...Object.entries(props).map(([name, prop]) => [name, {name, prop}] as const),
    ...spelled.map(entry => [entry.wireName, entry] as const),
  ]);
  cache.set(definition ?? props, names);
  return names;
}

function isSound(fields: Fields, names: Names): boolean {
  for (const key in fields) {
    const known = names.get(key);
    if (!known || !hasShape(fields[key], known.prop)) return false;
  }
  return true;
}

function hasShape(value: unknown, prop: Prop | undefined): boolean {
  switch (prop?.kind) {
    case 'child':
      return typeof value === 'string';
    case 'children': {
      const list = listOf(value);
      return Array.isArray(list) ? list.every(id => typeof id === 'string') : isRecord(list);
    }
    case 'list':
      return (
        !Array.isArray(value) ||
        value.every(item => !isRecord(item) || isSound(item, namesOf(prop.fields!)))
      );
    default:
      return true;
  }
}

function listOf(children: unknown): unknown {
  return (isRecord(children) && children['explicitList']) || children;
}

class Repair {
  constructor(
    private readonly parent: ComponentSource,
    private readonly type: string,
    private readonly warn: Warn,
    private readonly hoist: Hoist,
  ) {}

  /** `place` starts the ids of children that have none. */
  fields(given: Fields, names: Names, place: string): Fields {
    const nest = ['props', 'properties'].find(key => !names.has(key) && isRecord(given[key]));
    if (nest) this.warn(`Properties do not go inside ${quote(nest)}.`);
    const entries = Object.entries(nest ? {...(given[nest] as Fields), ...given} : given)
      .filter(([key, value]) => key !== nest && (value !== null || !names.has(key)))
      // A caption stands for a child only where nothing else does.
      .sort(([a], [b]) => +caption.test(a) - +caption.test(b));
    const taken = new Set(entries.map(([key]) => names.get(key)?.name));

    return Object.fromEntries(
      entries.map(([key, value]) => {
        const wireName = value === null || names.has(key) ? key : this.guessName(key, names, taken);
        const {name, prop} = names.get(wireName) ?? {};
        if (wireName !== key) {
          taken.add(name);
          this.warn(`${quote(key)} was read as ${quote(wireName)}.`);
          if (prop?.kind === 'child' && caption.test(key)) value = {component: 'Text', text: value};
        }
        if (!prop || hasShape(value, prop)) return [wireName, value];
        if (wireName === key && prop.kind !== 'list')
          this.warn(`${quote(key)} must be ${prop.kind === 'child' ? 'one id' : 'a list of ids'}.`);
        return [wireName, this.reshape(value, prop, `${place}/${wireName}`)];
      }),
    );
  }

  private reshape(value: unknown, {kind, fields}: Prop, place: string): unknown {
    const list = listOf(value);
    const items = (Array.isArray(list) ? list : [list]).filter(item => item !== null);
    if (fields) {
      return items.map((item, index) =>
        isRecord(item) ? this.fields(item, namesOf(fields), `${place}/${index}`) : item,
      );
    }
    if (kind === 'children')
      return items.map((item, index) => this.idOf(item, `${place}/${index}`));
    const [first] = items;
    const isTemplate =
      isRecord(first) && (first['template'] ?? (first['componentId'] && first['path']));
    const isOne = items.length === 1 && !isTemplate;
    return this.idOf(isOne ? first : {component: 'Column', children: value}, place);
  }

  /** The id of a child. What is neither a reference nor a component is left to be refused. */
  private idOf(child: unknown, place: string): unknown {
    if (!isRecord(child)) return asId(child) ?? child;
    const id = asId(child['id'] ?? child['componentId']);
    if (!Object.keys(child).some(key => /^(component$|type$|[A-Z])/.test(key))) return id ?? child;
    if (id === undefined && place.length > longestMadeUpId) {
      const cause = `A child needs its own id, since one made from this one has at most ${longestMadeUpId} characters.`;
      throw new Refusal(cause, 'LIMIT_EXCEEDED');
    }
    const {catalogId} = this.parent;
    this.hoist({...(catalogId !== undefined && {catalogId}), ...child, id: id ?? place});
    return id ?? place;
  }

  private guessName(key: string, names: Names, taken: ReadonlySet<unknown>): string {
    const folded = foldName(key);
    for (const [wireName, {name}] of names) {
      const others = [name, `${this.type}.${name}`].flatMap(entry => own(synonyms, entry) ?? []);
      if (!taken.has(name) && [foldName(wireName), ...others].includes(folded)) return wireName;
    }
    return key;
  }
}

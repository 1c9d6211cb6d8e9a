import type {FunctionDefinition} from '../catalog/function-definition';
import {toJson} from '../data/data';
import type {DataPath} from '../data/path';
import {isRecord, mapValues, type Json, type JsonSchema} from '../json';
import type {A2uiLimits} from '../limits';
import {Refusal, overLimit, quote, type Warn} from '../problem';
import {checkShape} from '../validation/check-shape';
import type {SchemaChecker} from '../validation/schema-checker';
import {callDeviation} from './call-deviation';
import {decodePath} from './decode-path';
import type {Dialect} from './dialect';
import type {AgentEvent, Call, Check, ChildSource, Expression} from './expression';
import {repairArguments} from './repair-arguments';
import {decodeTypedValue, valueKeyOf} from './v0-8-contents';

/** What decoding a value needs to know. */
export interface ValueContext {
  readonly dialect: Dialect;
  readonly limits: A2uiLimits;
  readonly warn: Warn;
  /** In strict validation, checks literals against the version's own schema. */
  readonly checkStrictly?: SchemaChecker;
  findFunction(name: string, catalogId: string | undefined): FunctionDefinition | undefined;
}

interface CallSource {
  readonly call: string;
  readonly catalogId?: string;
  readonly args?: Record<string, unknown>;
  readonly returnType?: string;
}

const conditionTypes = ['boolean', 'validationResult', 'object', 'any'];
const literalKeys = [
  'literalString',
  'literalNumber',
  'literalBoolean',
  'literalArray',
  'literalObject',
  'literal',
];
const bindingKeys = ['path', '@path', ...literalKeys];
const callKeys = ['call', '@call', 'args', 'returnType', 'catalogId'];

/** Reads values, children, actions and checks. Another version's spelling passes with a warning. */
export class ValueDecoder {
  /** The functions that the values call. */
  readonly functions: FunctionDefinition[] = [];
  /** The paths that came with a literal. */
  readonly initials: {path: DataPath; initial: Json}[] = [];

  constructor(private readonly context: ValueContext) {}

  value(source: unknown): Expression {
    if (Array.isArray(source)) {
      const items = source.map(item => this.value(item));
      return items.every(isLiteral)
        ? literal(items.map(item => item.value))
        : {kind: 'array', items};
    }
    if (!isRecord(source)) return literal(toJson(source as Json));
    if (this.isCall(source)) return this.call(source);
    return this.binding(source) ?? this.object(source);
  }

  /** Like `value`. Where the schema takes no object, an object may be a binding with stray keys. */
  valueFor(source: unknown, {type, anyOf}: JsonSchema): Expression {
    if (!isRecord(source)) return this.value(source);
    const takesObject = type ? type === 'object' : !anyOf?.some(({type}) => type === 'string');
    if (takesObject || this.isCall(source)) return this.value(source);
    const exact = this.binding(source);
    if (exact) return exact;

    const {prefixes} = this.context.dialect;
    const kept = Object.entries(source).filter(([key]) => bindingKeys.includes(key));
    const {'@path': path, ...rest} = Object.fromEntries(kept);
    const valueKey = valueKeyOf(source);
    const guess = this.binding({
      ...(valueKey && !Array.isArray(source[valueKey]) && {literal: source[valueKey]}),
      ...(path !== undefined && {[`${prefixes[0]}path`]: path}),
      ...rest,
    });
    if (guess) this.context.warn('A binding or a literal must have no other keys.');
    return guess ?? this.value(source);
  }

  call(source: Record<string, unknown>): Call {
    const {dialect, warn, checkStrictly} = this.context;

    const {'@call': prefixed, ...rest} = source;
    const written = checkShape<CallSource>('call', {call: prefixed, ...rest}, warn);
    const {call: name, catalogId, returnType} = written;
    const definition = this.context.findFunction(name, catalogId);
    const args = mapValues(repairArguments(written.args ?? {}, definition, warn), value => {
      // A wording such as "${/count} items" is meant as a template. Bound text never is one.
      const isTemplate = name === 'pluralize' && typeof value === 'string' && value.includes('${');
      return isTemplate
        ? this.call({call: 'formatString', catalogId, args: {value}})
        : this.value(value);
    });
    if (definition) {
      this.functions.push(definition);
      const missing = definition.required?.find(argument => !Object.hasOwn(args, argument));
      if (missing) throw new Refusal(`${name} needs the argument ${quote(missing)}.`);
      const deviation = callDeviation(
        {args, returnType},
        definition,
        dialect.version,
        checkStrictly,
      );
      if (deviation) warn(deviation);
    } else if (!dialect.routesCalls) {
      const cause = `There is no function ${quote(name)}`;
      if (name !== '@index') throw new Refusal(`${cause}.`, 'INVALID_FUNCTION_CALL');
      warn(`${cause} before v1.0.`);
    }
    return {kind: 'call', name, catalogId, definition, args};
  }

  children(source: unknown): ChildSource {
    const {dialect, warn} = this.context;
    const wrapper = isRecord(source) ? source : {};
    const {template, explicitList} = wrapper;
    if (template && explicitList) warn('Children are an explicitList or a template, not both.');
    const hasTemplate = isRecord(template) && template['componentId'];
    const inner = hasTemplate ? template : (explicitList ?? template ?? undefined);
    this.expectWrapped(inner !== undefined, 'children');
    const list = inner ?? source;
    if (!isRecord(list)) {
      return {kind: 'children', ids: [...checkShape<string[]>('childIds', list, warn)]};
    }

    const {dataBinding, '@path': prefixed, ...rest} = list;
    const {componentId, path} = checkShape<{componentId: string; path: string}>(
      'template',
      {path: dataBinding ?? prefixed, ...rest},
      warn,
    );
    return {kind: 'template', ids: [componentId], path: this.path(path, dialect)};
  }

  action(source: unknown): AgentEvent | Call {
    const {warn} = this.context;
    if (typeof source === 'string') warn('An action must be an object.');
    const action = isRecord(source) ? source : {name: source};
    if (isRecord(action['functionCall'])) return this.call(action['functionCall']);
    if (this.isCall(action)) {
      warn('A call in an action must stand under "functionCall".');
      return this.call(action);
    }
    const {event = null, ...beside} = action;
    this.expectWrapped(event === null, 'actions');
    if (event !== null && (!isRecord(event) || Object.keys(beside).length))
      warn('An action must hold one object, under "event".');
    const inner = isRecord(event) ? event : event !== null && {name: event};

    const {
      name,
      context = {},
      userMessage,
    } = checkShape<{name: string; context?: object; userMessage?: unknown}>(
      'event',
      {...beside, ...inner},
      warn,
    );
    return {
      kind: 'event',
      name,
      context: Array.isArray(context)
        ? Object.fromEntries(context.map(entry => this.contextEntry(entry)))
        : mapValues(context as Record<string, unknown>, value => this.value(value)),
      userMessage: userMessage === undefined ? undefined : this.value(userMessage),
    };
  }

  check(source: unknown): Check {
    if (!isRecord(source)) throw new Refusal('A check must be an object with a condition.');
    const {dialect, warn} = this.context;
    const {condition: given, message, ...rest} = source;
    const [unknown] = Object.keys(rest);
    if (given === undefined) warn('A check needs a condition.');
    else if (unknown) warn(`A check has the unknown key ${quote(unknown)}.`);
    if (message === undefined && dialect.version === 'v0.9') warn('A check needs a message.');

    const condition = given === undefined ? this.call(rest) : this.value(given);
    const called = condition.kind === 'call' ? condition.definition : undefined;
    if (called && !conditionTypes.includes(called.returns)) {
      warn(`${called.name} returns ${called.returns}, which is no condition.`);
    }
    return {condition, message: message === undefined ? undefined : this.value(message)};
  }

  /** Warns where a spelling belongs to another version. */
  expectWrapped(isOfV08: boolean, what: string): void {
    const {dialect, warn} = this.context;
    if (isOfV08 !== dialect.wraps) warn(`This is not how ${dialect.version} writes ${what}.`);
  }

  private contextEntry(entry: unknown): [string, Expression] {
    if (!isRecord(entry) || typeof entry['key'] !== 'string') {
      throw new Refusal("Each entry of an action's context needs a key and a value.");
    }
    const {key, value, ...rest} = entry;
    // v0.8, whose entries these are, has no literal objects.
    if (value !== undefined) return [key, this.valueFor(value, {type: 'string'})];

    const {warn} = this.context;
    warn(`The context entry ${quote(key)} needs a value.`);
    const typed =
      valueKeyOf(rest) && decodeTypedValue(rest, {warn, skip: cause => warn(`${cause}`)});
    return [
      key,
      typed === undefined ? (this.binding(rest) ?? literal(null)) : literal(toJson(typed)),
    ];
  }

  private isCall(source: Record<string, unknown>): boolean {
    return (
      this.context.dialect.prefixes.some(prefix => typeof source[`${prefix}call`] === 'string') &&
      ('args' in source || Object.keys(source).every(key => callKeys.includes(key)))
    );
  }

  /** An object that has only a path, a wrapped literal, or both. */
  private binding(source: Record<string, unknown>): Expression | undefined {
    const {dialect} = this.context;
    let path: string | undefined;
    let wrapped: Json | undefined;
    let isBinding = false;
    for (const key of Object.keys(source)) {
      const value = source[key] ?? null;
      if (dialect.prefixes.some(prefix => key === `${prefix}path`)) {
        if (typeof value === 'string') path = value;
        else if (value !== null) return undefined;
      } else if (literalKeys.includes(key) && dialect.prefixes.includes('')) {
        if (value !== null) wrapped = toJson(value as Json);
        this.expectWrapped(true, 'literals');
      } else {
        return undefined;
      }
      isBinding = true;
    }
    if (path === undefined) return isBinding ? literal(wrapped ?? null) : undefined;

    const parsed = this.path(path, dialect);
    if (wrapped !== undefined) this.initials.push({path: parsed, initial: wrapped});
    return {kind: 'path', path: parsed, initial: wrapped};
  }

  private object(source: Record<string, unknown>): Expression {
    const escapes = this.context.dialect.prefixes.includes('@');
    const entries = Object.entries(source).map(
      ([key, value]) => [escapes ? key.replace(/^@@/, '@') : key, this.value(value)] as const,
    );
    const fields = Object.fromEntries(entries);
    if (!entries.every(([, field]) => isLiteral(field))) return {kind: 'object', fields};
    return literal(mapValues(fields, field => (isLiteral(field) ? field.value : null)));
  }

  private path(text: string, {pathRules}: Dialect): DataPath {
    const {limits, warn} = this.context;
    const path = decodePath(text, pathRules, warn);
    const steps = pathRules.loose ? text.split(/[/.[]/).length : path.segments.length;
    if (steps > limits.depth) throw overLimit('The data path is too long', limits, 'depth');
    return path;
  }
}

function literal(value: Json): Expression {
  return {kind: 'literal', value};
}

function isLiteral(expression: Expression): expression is Expression & {kind: 'literal'} {
  return expression.kind === 'literal';
}

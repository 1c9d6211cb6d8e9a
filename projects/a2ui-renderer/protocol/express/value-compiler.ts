import type {
  A2uiLimits,
  Catalog,
  FunctionDefinition,
  Json,
  JsonObject,
} from 'a2ui-renderer/protocol';
import {
  LimitExceeded,
  overLimit,
  own,
  quote,
  Refusal,
  valueSize,
  type FlatSyntax,
  type Signature,
} from './engine';
import {argumentOf, is, isOpen, type Group, type Leaf, type Node} from './syntax';

/** What the names in a statement mean. */
export interface CompileContext {
  readonly catalog: Catalog;
  readonly signatures: ReadonlyMap<string, Signature>;
  readonly syntax: FlatSyntax;
  readonly limits: A2uiLimits;
  /** The statements that define variables. */
  readonly variables: ReadonlyMap<string, Group>;
}

const index: Pick<FunctionDefinition, 'args' | 'required' | 'literals'> = {
  args: {offset: {type: 'number'}},
};

/** Turns the values of one component, or of one assignment of data, into JSON. */
export class ValueCompiler {
  readonly faults: {cause: string; line: number}[] = [];
  /** The variables that it looked for. */
  readonly used = new Set<string>();
  /** Whether it needs a variable that a later statement may define. */
  isWaiting = false;
  /** The bindings that it has read. */
  bindings = 0;
  /** The size of what it read, and of the part of that which came from variables. */
  size = 0;
  repeated = 0;

  private readonly entered = new Set<string>();
  private depth = 0;

  constructor(readonly context: CompileContext) {}

  /** Runs a step whose fault costs only its own result. */
  attempt<T>(line: number, place: string, step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof LimitExceeded) throw error;
      return void this.faults.push({cause: place + error.message, line});
    }
  }

  /** What a variable holds, if it is one and is defined. */
  lookUp(node: Node | undefined): Node | undefined {
    if (!is(node, 'name')) return undefined;
    this.used.add(node.text);
    return this.context.variables.get(node.text)?.items[0];
  }

  /** Reads a node, or what it stands for if it is a variable that is defined. */
  enter<T>(node: Node, read: (node: Node) => T): T {
    const {limits} = this.context;
    const text = is(node, 'draft', 'name', 'path') ? node.text : node;
    const keys = is(node, 'map', 'call', 'check') ? node.keys.join().length : 0;
    const size = valueSize + keys + (typeof text === 'string' ? text.length : 0);
    this.size += size;
    if (this.entered.size && (this.repeated += size) > limits.shownSize)
      throw overLimit('The variables repeat too much', limits, 'shownSize');
    if (this.depth > limits.depth)
      throw new Refusal(overLimit('It is nested too deeply', limits, 'depth').message);

    const held = this.lookUp(node);
    const name = held === undefined ? '' : (node as Leaf).text;
    if (this.entered.has(name)) throw new Refusal(`${name} refers to itself.`);
    if (name) this.entered.add(name);
    this.depth++;
    try {
      return held === undefined ? read(node) : this.enter(held, read);
    } finally {
      this.depth--;
      this.entered.delete(name);
    }
  }

  /** Gives each argument its name. `_` and null stand for none. */
  bind(call: Group, positional: readonly string[], names = positional): Map<string, Node> {
    const given = new Map<string, Node>();
    let position = 0;
    call.items.forEach((item, at) => {
      const name = call.keys[at] ?? positional[position++];
      this.size += valueSize;
      if (item === null || (is(item, 'name') && item.text === '_')) return;
      this.attempt(call.line, `${call.name} `, () => {
        const usage = `It takes (${positional.join(', ')}).`;
        if (name === undefined) throw new Refusal(`has too many arguments. ${usage}`);
        if (!names.includes(name)) throw new Refusal(`has no argument ${quote(name)}. ${usage}`);
        if (given.has(name)) throw new Refusal(`is given ${name} twice. ${usage}`);
        given.set(name, item);
      });
    });
    return given;
  }

  /** A literal, a binding or a call. */
  value(written: Node): Json {
    return this.enter(written, node => {
      if (is(node, 'name')) return this.undefinedName(node);
      if (is(node, 'path')) {
        this.bindings++;
        return {[`${this.context.syntax.prefix}path`]: node.text.slice(1)};
      }
      if (is(node, 'list')) return node.items.map(item => this.value(item));
      if (is(node, 'map')) return this.map(node, item => this.value(item));
      if (is(node, 'check')) return this.check(node)['condition'];
      if (is(node, 'call')) return node.name === 'Event' ? this.event(node) : this.call(node);
      return is(node, 'draft') ? node.text : (node as Json);
    });
  }

  /** Plain data, as far as it is written. A list's item shows only once it is whole. */
  data(written: Node, line: number): Json {
    const read = (node: Node): Json => {
      if (is(node, 'list'))
        return node.items.filter(item => !isOpen(item)).map(item => this.data(item, node.line));
      if (is(node, 'map')) return this.map(node, item => this.data(item, node.line));
      if (is(node, 'path', 'call', 'check'))
        throw new Refusal('Data must be plain values. Put bindings and calls in components.');
      return this.value(node);
    };
    return this.attempt(line, '', () => this.enter(written, read)) ?? null;
  }

  /** An event for the agent, or a call of a function. */
  action(written: Node): Json {
    return this.enter(written, (node): Json => {
      if (is(node, 'list')) return node.items.map(item => this.action(item));
      if (is(node, 'call') && node.name !== 'Event') return {functionCall: this.call(node)};
      if (is(node, 'call', 'map', 'name')) return this.value(node);
      throw new Refusal('Expected Event("name", {…}) or a call of a function.');
    });
  }

  /** `?name(arguments, "message")`. It checks the input's own `value` unless it names another. */
  check(check: Group, value?: Node): JsonObject {
    const {args, required = []} = this.definitionOf(check);
    const {items, keys} = check;
    const names = Object.keys(args);
    const first = this.lookUp(items[0]) ?? items[0];
    const last = keys.lastIndexOf(undefined);
    const isText = typeof (this.lookUp(items[last]) ?? items[last]) === 'string';
    // In a comparison any argument could be text, so its last text is always the message.
    const compares = names[0] !== 'value';
    const endsInMessage = compares && isText && !keys.includes('message');
    const count = items.length - Number(endsInMessage || keys.includes('message'));
    const namesSubject = is(first, 'path', 'call') && !keys[0];
    const isOwn = !namesSubject && (!compares || count < required.length);
    const positional = names.slice(Number(isOwn));
    const takesNoText = /^(integer|number|boolean)$/.test(
      own(args, positional[last] ?? '')?.type ?? '',
    );
    if (endsInMessage || (isText && (last >= positional.length || takesNoText)))
      positional[last] = 'message';
    const given = this.bindAll(check, positional, [...names, 'message']);
    if (isOwn && value !== undefined && !given.has(names[0])) given.set(names[0], value);
    const message = given.get('message');
    given.delete('message');
    const fallback = `${check.name[0].toUpperCase()}${check.name.slice(1)} check failed`;
    return {condition: this.call(check, given), message: this.value(message ?? fallback)};
  }

  call(call: Group, bound?: Map<string, Node>): JsonObject {
    const {args, required, literals} = this.definitionOf(call);
    const given = bound ?? this.bindAll(call, Object.keys(args));
    // Where a value is required, null is one: setValue("/pick", null).
    Object.keys(args).forEach((name, position) => {
      const isNull =
        !bound && required?.includes(name) && argumentOf(call, name, position) === null;
      if (isNull && !given.has(name)) given.set(name, null);
    });
    // A function that writes to a path wants the path itself, and not the data there.
    const path = this.lookUp(given.get('path')) ?? given.get('path');
    if (is(path, 'path') && literals?.[this.context.syntax.version]?.includes('path'))
      given.set('path', path.text.slice(1));
    const missing = required?.find(name => !given.has(name));
    if (missing)
      throw new Refusal(
        `${call.name} needs ${missing}. It takes (${Object.keys(args).join(', ')}).`,
      );
    return {[`${this.context.syntax.prefix}call`]: call.name, args: this.values(given)};
  }

  undefinedName({text}: Leaf): never {
    this.isWaiting = true;
    throw new Refusal(`${text} is not defined. Text needs quotes, and a data path a $.`);
  }

  unknownName(name: string): never {
    const {signatures, catalog} = this.context;
    const known = /^\p{Lu}/u.test(name) ? signatures : catalog.functions;
    throw new Refusal(`There is no ${name}. Use one of: ${[...known.keys()].join(', ')}.`);
  }

  /** Like `bind`, where a call with a stray argument would do something else than was meant. */
  bindAll(call: Group, positional: readonly string[], names = positional): Map<string, Node> {
    const faults = this.faults.length;
    const given = this.bind(call, positional, names);
    const [fault] = this.faults.splice(faults);
    if (fault) throw new Refusal(fault.cause);
    return given;
  }

  private event(call: Group): JsonObject {
    const event = this.values(this.bindAll(call, ['name', 'context', 'userMessage']));
    if (typeof event['name'] !== 'string') throw new Refusal('Event needs a name in quotes.');
    return {event};
  }

  private definitionOf({name}: Group): typeof index {
    const {catalog, signatures} = this.context;
    const definition = name === '@index' ? index : catalog.functions.get(name);
    if (definition) return definition;
    if (!signatures.has(name) && name !== '_template') this.unknownName(name);
    throw new Refusal(`Expected a value, but ${name} gives components.`);
  }

  private values(given: ReadonlyMap<string, Node>): JsonObject {
    return Object.fromEntries([...given].map(([name, node]) => [name, this.value(node)]));
  }

  private map({items, keys}: Group, read: (item: Node) => Json): JsonObject {
    return Object.fromEntries(items.map((item, at) => [keys[at], read(item)]));
  }
}

import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {
  completeOption,
  holdsChildren,
  mixins,
  Refusal,
  wireFields,
  type Signature,
  type SpelledProp,
} from './engine';
import {isProse} from './lexer';
import {argumentOf, is, isOpen, type Group, type Node} from './syntax';
import type {ValueCompiler} from './value-compiler';

/** A component's id: its `id=`, its variable, or a number after that of the statement it is in. */
export function idOf(call: Group): string {
  const {name, items} = call.statement!;
  const isOutermost = items[0] === call;
  const id = isOutermost && name === 'root' ? name : argumentOf(call, 'id');
  if (typeof id === 'string' && id) return id;
  return isOutermost ? name : `${name}.${call.index}`;
}

/** Turns one call into a component, as far as it is written. A bad argument costs only itself. */
export class ComponentCompiler {
  /** The calls of its children that were written inside it. */
  readonly inline: Group[] = [];
  /** The ids of its other children, each with the line that names it. */
  readonly references = new Map<string, number>();
  /** Whether a user can change or send data with it. */
  actsOnData = false;

  constructor(
    private readonly call: Group,
    private readonly values: ValueCompiler,
  ) {}

  /** Gives nothing if the component cannot show, or not yet. */
  compile(): JsonObject | undefined {
    const {call, values} = this;
    const {signatures, syntax} = values.context;
    const signature = signatures.get(call.name);
    if (!signature) return values.attempt(call.line, '', () => values.unknownName(call.name));
    const {parameters, names, checkable} = signature;

    // Checks may stand anywhere among the arguments.
    const isCheck = call.items.map((item, at) => checkable && this.isChecks(item, call.keys[at]));
    const others = <T>(list: T[]): T[] => list.filter((_, at) => !isCheck[at]);
    const given = values.bind(
      {...call, items: others(call.items), keys: others(call.keys)},
      parameters.map(({wireName}) => wireName),
      names,
    );
    if (call.isOpen && !showsEarly(signature, given)) return undefined;
    const props = this.props(given, parameters, call);
    if (!props) return undefined;

    const component: Record<string, Json> = {id: idOf(call), component: call.name, ...props};
    const model = parameters.find(({prop}) => prop.kind === 'model');
    const value = given.get(model?.wireName ?? 'value');
    const checks = call.items.flatMap((item, at) => (isCheck[at] ? this.checks(item, value) : []));
    for (const name of mixins) {
      const node = given.get(name);
      const mixin =
        node === undefined || isOpen(node)
          ? name === 'checks' && checks.length > 0 && checks
          : values.attempt(call.line, `In ${name} of ${call.name}: `, () => values.value(node));
      if (mixin) component[syntax.prefix + name] = mixin;
    }
    return component;
  }

  /** Gives nothing if a required property is missing or wrong, or an expected one is yet to come. */
  private props(
    given: ReadonlyMap<string, Node>,
    parameters: readonly SpelledProp[],
    {name, line, isOpen}: Group,
  ): JsonObject | undefined {
    const props: Record<string, Json> = {};
    const {inline, values} = this;
    const inlineBefore = inline.length;
    for (const parameter of parameters) {
      const {wireName, required, prop} = parameter;
      const node = given.get(wireName);
      const place = `In ${wireName} of ${name || this.call.name}: `;
      const value = values.attempt(line, place, () => {
        if (node !== undefined) return this.prop(node, parameter);
        if (required !== true || isOpen) return undefined;
        const usage = parameters.map(({wireName}) => wireName).join(', ');
        throw new Refusal(`It is required. The arguments are (${usage}).`);
      });
      // Without its question, a Button would act unasked.
      const isNeeded = required === true || (prop.role === 'confirm' && node !== undefined);
      if (value !== undefined) props[wireName] = value;
      else if (isNeeded || (required && isOpen)) {
        inline.length = inlineBefore;
        return undefined;
      }
    }
    return props;
  }

  private prop(node: Node, parameter: SpelledProp): Json | undefined {
    const {values} = this;
    const {prop, schema} = parameter;
    if (prop.kind === 'child') return this.child(node);
    if (prop.kind === 'children') return this.children(node);
    if (prop.kind === 'list' && holdsChildren(parameter)) return this.records(node, parameter);
    // Half of an action, an address or a number would be wrong, and not just short.
    const isText = prop.kind === 'value' && schema?.type === 'string' && !schema.enum;
    if (isOpen(node) && !(isText && is(node, 'draft'))) return undefined;
    if (prop.kind === 'action') return this.action(node);
    this.actsOnData ||= prop.kind === 'model';

    const choices = [schema, prop.schema]
      .flatMap(option => option?.anyOf ?? option ?? [])
      .flatMap(option => option.enum ?? []);
    const written = values.lookUp(node) ?? node;
    if (is(written, 'name') && choices.includes(written.text)) return written.text;
    const value = values.value(node);
    const isBound = is(written, 'path', 'call');
    if (schema?.enum && !choices.includes(value) && (!isBound || prop.kind === 'literal'))
      throw new Refusal(`Use one of ${schema.enum.map(item => JSON.stringify(item)).join(', ')}.`);
    if (isBound && prop.kind === 'literal')
      throw new Refusal('Expected a literal. Check the order of the arguments, or name them.');
    if (!prop.fields || !Array.isArray(value)) return value;
    return value.map(item => completeOption(item, prop.fields!) as Json);
  }

  private action(node: Node): Json {
    const {bindings} = this.values;
    const action = this.values.action(node);
    this.actsOnData ||= this.values.bindings > bindings;
    return action;
  }

  private child(written: Node): string | undefined {
    const {values} = this;
    return values.enter(written, node => {
      if (is(node, 'draft')) return undefined;
      if (typeof node === 'string' || is(node, 'name')) {
        const [id, line] = is(node, 'name') ? [node.text, node.line] : [node, this.call.line];
        this.references.set(id, line);
        return id;
      }
      if (!is(node, 'call') || !isComponent(node, values.context.catalog.functions))
        throw new Refusal('Expected one component, such as Text("…") or Column([…]).');
      if (node.statement!.items[0] !== node) this.inline.push(node);
      return idOf(node);
    });
  }

  private children(written: Node): Json | undefined {
    const {values} = this;
    return values.enter(written, (node): Json | undefined => {
      if (is(node, 'name')) return values.undefinedName(node);
      if (is(node, 'list')) return this.each(node, item => this.child(item));
      if (!is(node, 'call') || node.name !== '_template') {
        const only = this.child(node);
        return only && [only];
      }
      // The first of each wins, since it may be on the screen before the call is whole.
      const given = values.bind(node, ['path', 'template']);
      const [list, template] = [given.get('path'), given.get('template')];
      const source = values.lookUp(list) ?? list;
      const path = is(source, 'path') ? source.text.slice(1) : source;
      if (typeof path !== 'string' || template === undefined)
        throw new Refusal('Expected _template($/list, component).');
      const componentId = this.child(template);
      return componentId && {path, componentId};
    });
  }

  /** A list of maps that hold components, such as tabs. */
  private records(written: Node, {prop}: SpelledProp): Json | undefined {
    const fields = wireFields(prop.fields);
    const names = fields.map(({wireName}) => wireName);
    const expected = `Expected [{${names.map(name => `${name}: …`).join(', ')}}].`;
    const read = (node: Node): Json | undefined => {
      if (is(node, 'name')) return this.values.undefinedName(node);
      if (!is(node, 'map')) throw new Refusal(expected);
      const map = {...node, name: this.call.name};
      return this.props(this.values.bind(map, names), fields, map);
    };
    return this.values.enter(written, node => {
      if (is(node, 'name')) return this.values.undefinedName(node);
      if (!is(node, 'list')) throw new Refusal(expected);
      const records = this.each(node, item => this.values.enter(item, read));
      return records.length || !node.isOpen ? records : undefined;
    });
  }

  private isChecks(written: Node, key: string | undefined): boolean {
    const node = this.values.lookUp(written) ?? written;
    const first = is(node, 'list') ? node.items[0] : node;
    return key ? key === 'checks' : is(this.values.lookUp(first) ?? first, 'check');
  }

  private checks(written: Node, value: Node | undefined): Json[] {
    const {values, call} = this;
    const read = (node: Node): Json[] => {
      if (isOpen(node)) return [];
      if (is(node, 'list')) return node.items.flatMap(item => this.checks(item, value));
      if (is(node, 'check')) return [values.check(node, value)];
      if (is(node, 'map', 'name')) return [values.value(node)];
      throw new Refusal('Expected a check, such as ?required("message").');
    };
    const place = `In the checks of ${call.name}: `;
    return values.attempt(call.line, place, () => values.enter(written, read)) ?? [];
  }

  private each<T>(list: Group, read: (item: Node) => T | undefined): T[] {
    const place = `In a list of ${this.call.name}: `;
    return list.items.flatMap(
      item => this.values.attempt(list.line, place, () => read(item)) ?? [],
    );
  }
}

/** Whether a call is meant as a component, even one that the catalog lacks. */
export function isComponent({name}: Group, functions: ReadonlyMap<string, unknown>): boolean {
  return !functions.has(name) && !['Event', '_template', '@index'].includes(name);
}

/**
 * Containers and text show while they are written. Controls wait until they are whole: a field may
 * yet turn out to be a password's, and a button to have a check.
 */
function showsEarly({parameters, checkable}: Signature, given: ReadonlyMap<string, Node>): boolean {
  if (parameters.some(({prop, required}) => prop.kind === 'action' && required)) return false;
  if (parameters.some(holdsChildren)) return true;
  if (checkable || parameters.some(({prop}) => prop.kind === 'model')) return false;
  const first = given.get(parameters[0].wireName);
  return is(first, 'draft') || (typeof first === 'string' && isProse(first));
}

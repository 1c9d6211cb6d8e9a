import type {ComponentDefinition} from '../catalog/component-definition';
import type {FunctionDefinition} from '../catalog/function-definition';
import type {Prop, Props} from '../catalog/prop';
import {spellComponent, type SpelledProp} from '../catalog/spelling';
import {convert} from '../data/convert';
import type {DataPath} from '../data/path';
import {checkName} from '../data/size';
import {checkText} from '../data/check-text';
import {isRecord, own, type Json, type JsonSchema} from '../json';
import {LimitExceeded, Refusal, quote} from '../problem';
import {versions, type A2uiVersion} from '../versions';
import {commonKeys, type ComponentSource} from './component-source';
import type {ChildSource, Expression, PropSource, PropSources} from './expression';
import {completeOption} from './repair-component';
import {ValueDecoder, type ValueContext} from './value-decoder';

/** A reference from a component to its children. */
export type Edge = ChildSource & {readonly virtual?: boolean};

/** A component's properties, validated and under the names of its definition. */
export interface DecodedComponent {
  readonly props: PropSources;
  readonly weight?: number;
  readonly accessibility?: Expression;
  readonly edges: readonly Edge[];
  readonly functions: readonly FunctionDefinition[];
  readonly initials: readonly {readonly path: DataPath; readonly initial: Json}[];
  /** The properties that stay out of snapshots, each with its name in the source. */
  readonly secrets: readonly {readonly name: string; readonly sourceName: string}[];
}

export interface ComponentContext extends Omit<ValueContext, 'warn'> {
  warn(cause: string, property?: string): void;
  /** Reports a property that was left out of a component that still shows. */
  skip(cause: unknown, property: string): void;
}

const mostChecks = 100;
/** Of a list such as tabs, whose items a component draws all at once. */
const mostItemsWithChildren = 500;

/** Validates a component. Throws past a limit or if it cannot be shown; other faults cost a property. */
export function decodeComponent(
  source: ComponentSource,
  definition: ComponentDefinition,
  context: ComponentContext,
): DecodedComponent {
  return new ComponentDecoder(source, definition, context).decode();
}

class ComponentDecoder {
  private readonly values: ValueDecoder;
  private readonly edges: Edge[] = [];
  private readonly used = new Set(commonKeys);
  private property?: string;

  constructor(
    private readonly source: ComponentSource,
    private readonly definition: ComponentDefinition,
    private readonly context: ComponentContext,
  ) {
    const {dialect, limits, findFunction, checkStrictly} = context;
    this.values = new ValueDecoder({
      dialect,
      limits,
      findFunction,
      checkStrictly,
      warn: cause => this.warn(cause),
    });
  }

  decode(): DecodedComponent {
    const {source, definition} = this;
    const version = this.spellingVersion();
    const {props: spelled, implied} = spellComponent(definition, version);
    for (const {exists, wireName} of spelled) if (exists) this.used.add(wireName);

    const hasStrangers = Object.keys(source).some(key => !this.used.has(key));
    const props: Record<string, PropSource | undefined> = {};
    const sourceNames: Record<string, string> = {};
    for (const expected of spelled) {
      const given = this.findSpelling(expected, version, hasStrangers ? versions : []);
      const {name} = expected;
      sourceNames[name] = this.property = given.wireName;
      props[name] = this.decodeProp(given, expected.required);
      if (!props[name] && name in implied) props[name] = {kind: 'literal', value: implied[name]};
    }

    if (definition.props['checks']?.kind === 'checks') props['checks'] = this.decodeChecks();
    const accessibility = this.optional('accessibility', value => this.values.value(value));
    const weight = this.optional('weight', value => this.decodeWeight(value));
    for (const key of Object.keys(source)) {
      if (!this.used.has(key)) this.context.warn(`${source.component} has no such property.`, key);
    }

    const secrets = spelled
      .filter(({prop}) => prop.secret?.(literalsOf(props)))
      .map(({name}) => ({name, sourceName: sourceNames[name]}));
    const {functions, initials} = this.values;
    return {props, weight, accessibility, edges: this.edges, functions, initials, secrets};
  }

  /** A type that goes by another version's name brings that version's properties. */
  private spellingVersion(): A2uiVersion {
    const isSpelledIn = (version: A2uiVersion): boolean =>
      spellComponent(this.definition, version).name === this.source.component;
    const {version} = this.context.dialect;
    if (isSpelledIn(version)) return version;
    this.warn(`${version} calls this component ${spellComponent(this.definition, version).name}.`);
    return versions.find(isSpelledIn) ?? version;
  }

  /** The spelling that the source uses for a property: this version's, or else another's. */
  private findSpelling(
    expected: SpelledProp,
    version: A2uiVersion,
    others: readonly A2uiVersion[],
  ): SpelledProp {
    if (expected.exists && isGiven(own(this.source, expected.wireName))) return expected;
    for (const other of others) {
      const spelling = spellComponent(this.definition, other).props.find(
        ({name}) => name === expected.name,
      )!;
      const {exists, wireName} = spelling;
      if (!exists || this.used.has(wireName) || !isGiven(own(this.source, wireName))) continue;
      this.used.add(wireName);
      const advice = expected.exists
        ? `calls this ${quote(expected.wireName)}`
        : 'has no such property';
      this.context.warn(`${version} ${advice}.`, wireName);
      return spelling;
    }
    return expected.exists ? expected : {...expected, wireName: ''};
  }

  private decodeProp(spelled: SpelledProp, required: Prop['required']): PropSource | undefined {
    const {prop, wireName, schema, values} = spelled;
    const given = wireName ? own(this.source, wireName) : undefined;
    try {
      if (!isGiven(given)) return this.missing(required);
      const renamed = values?.find(([wire]) => wire === given);
      if (renamed) return {kind: 'literal', value: renamed[1]};
      return this.decodeKind(given, prop, schema);
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof LimitExceeded) throw error;
      // Without its question, a Button would act unasked.
      if (required === true || prop.role === 'confirm' || error.code === 'LIMIT_EXCEEDED')
        throw new Refusal(error.message, error.code, wireName);
      const isPresentational =
        !required && !prop.role && (prop.kind === 'literal' || prop.kind === 'value');
      if (isPresentational && error.code === 'VALIDATION_FAILED') this.warn(error.message);
      else this.context.skip(error, wireName);
      return undefined;
    }
  }

  private missing(required: Prop['required'], what = 'this property'): undefined {
    const cause = `${this.source.component} needs ${what}.`;
    if (required === true) throw new Refusal(cause);
    if (required) this.warn(cause);
    return undefined;
  }

  private decodeKind(given: unknown, prop: Prop, wireSchema = prop.schema): PropSource | undefined {
    switch (prop.kind) {
      case 'child':
        if (typeof given !== 'string')
          throw new Refusal('The value must be the id of one component.');
        return this.edge({kind: 'child', ids: [given]});
      case 'children':
        return this.edge(Object.assign(this.values.children(given), {virtual: prop.virtual}));
      case 'action':
        return this.values.action(given);
      case 'list': {
        const deviation = wireSchema && this.context.checkStrictly?.(wireSchema, given as Json);
        if (deviation) this.warn(`The list is wrong. ${deviation}`);
        return this.decodeList(given, prop.fields!);
      }
      default:
        return this.decodeValue(given, prop, wireSchema!);
    }
  }

  private decodeValue(given: unknown, prop: Prop, wireSchema: JsonSchema): Expression | undefined {
    const expression = this.values.valueFor(given, prop.schema!);
    if (expression.kind === 'call' && expression.definition?.returns === 'void') {
      throw new Refusal(
        `${expression.name} gives no value: use it in an action.`,
        'INVALID_FUNCTION_CALL',
      );
    }
    if (expression.kind !== 'literal') {
      if (prop.kind === 'literal') this.warn('The value must be a literal.');
      return expression;
    }
    if (prop.kind !== 'literal' && !isRecord(given) && this.context.dialect.wraps) {
      this.values.expectWrapped(false, 'literals');
    }

    const value = convert(expression.value, prop.schema);
    if (value === undefined) return undefined;
    checkText(value, this.property!, prop, this.definition.name);
    const fault = this.definition.checkSchema(prop.schema!, value);
    if (fault) throw new Refusal(`The value ${fault.replace(/\.?$/, '.')}`);
    const deviation = this.context.checkStrictly?.(wireSchema, expression.value);
    if (deviation)
      this.warn(unknownChoice(expression.value, wireSchema) ?? `The value ${deviation}`);
    return {kind: 'literal', value};
  }

  private decodeList(given: unknown, fields: Props): PropSource {
    if (!Array.isArray(given)) {
      // Only records of plain values can come from the data model.
      const bound = Object.values(fields).every(field => field.schema) && this.values.value(given);
      if (!bound || (bound.kind === 'literal' && !Array.isArray(bound.value))) {
        throw new Refusal('The value must be a list.');
      }
      this.warn('The value must be a list.');
      return bound.kind === 'literal' ? this.decodeList(bound.value, fields) : bound;
    }

    const names = Object.keys(fields);
    if (given.length > mostItemsWithChildren && names.some(name => !fields[name].schema))
      throw new Refusal(`The list has at most ${mostItemsWithChildren} items.`, 'LIMIT_EXCEEDED');
    const records = given.map((written, index) => {
      const item = completeOption(written, fields);
      if (item !== written) this.warn(`Item ${index} needs a label and a value.`);
      if (!isRecord(item))
        throw new Refusal(`Item ${index} must be an object with ${names.join(' and ')}.`);
      const unknown = Object.keys(item).find(key => !own(fields, key));
      if (unknown) this.warn(`Item ${index} has the unknown key ${quote(unknown)}.`);

      const record: Record<string, PropSource | undefined> = {};
      for (const name of names) {
        record[name] = isGiven(item[name])
          ? this.decodeKind(item[name], fields[name])
          : this.missing(fields[name].required, `${quote(name)} in item ${index}`);
      }
      return record;
    });
    return {kind: 'records', records};
  }

  private decodeChecks(): PropSource | undefined {
    this.used.add('checks');
    return this.optional('checks', given => {
      if (isRecord(given)) this.warn('The value must be a list.');
      else if (!Array.isArray(given)) throw new Refusal('The value must be a list.');
      else if (given.length > mostChecks)
        throw new Refusal(`A component has at most ${mostChecks} checks.`, 'LIMIT_EXCEEDED');
      const checks = [given]
        .flat()
        .flatMap(check => this.optional('checks', () => this.values.check(check)) ?? []);
      return {kind: 'checks', checks};
    });
  }

  private decodeWeight(given: unknown): number | undefined {
    const weight = convert(given as Json, {type: 'number'});
    if (typeof weight === 'number' && weight >= 0) return weight;
    return void this.warn('The value must be a number, and not negative.');
  }

  private optional<T>(property: string, decode: (given: unknown) => T): T | undefined {
    const given = this.source[property];
    if (!isGiven(given)) return undefined;
    this.property = property;
    try {
      return decode(given);
    } catch (error) {
      if (error instanceof LimitExceeded) throw error;
      if (error instanceof Refusal && error.code === 'LIMIT_EXCEEDED')
        throw new Refusal(error.message, error.code, property);
      return void this.context.skip(error, property);
    }
  }

  private edge(edge: Edge): Edge {
    edge.ids.forEach(checkName);
    this.edges.push(edge);
    return edge;
  }

  private warn(cause: string): void {
    this.context.warn(cause, this.property);
  }
}

/** Says which names there are, where a schema's own fault would speak of its last alternative. */
function unknownChoice(value: Json, schema: JsonSchema): string | undefined {
  const choices = (schema.anyOf ?? [schema]).flatMap(option => option.enum ?? []);
  if (typeof value !== 'string' || !choices.length) return undefined;
  return `${quote(value)} is unknown. Use one of: ${choices.join(', ')}.`;
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

function literalsOf(props: PropSources): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(props).flatMap(([name, source]) => {
      return source?.kind === 'literal' ? [[name, source.value]] : [];
    }),
  );
}

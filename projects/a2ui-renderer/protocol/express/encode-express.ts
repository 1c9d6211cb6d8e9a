import {
  defaultLimits,
  isCatalogId,
  type Catalog,
  type Json,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {
  CatalogRegistry,
  isRecord,
  mixins,
  own,
  problem,
  Processor,
  signatureOf,
  toJson,
  wireFields,
  type ComponentRecord,
  type FlatVersion,
  type SpelledProp,
  type SurfaceModel,
} from './engine';
import {isName, isToken} from './lexer';
import {parseExpress} from './parse-express';
import {writeCall, writeLiteral, writeMap, ValueWriter, type Argument} from './value-writer';

/** Options of `encodeExpress`. */
export interface EncodeExpressOptions {
  /** Gives each component a statement under its own id, so that a model can change it later. */
  readonly keepIds?: boolean;
}

/** A component that lies deeper gets a statement of its own. */
const deepestInline = 12;

/**
 * Writes the surfaces that v0.9 or v1.0 messages build as one `<a2ui>` block, for a prompt's
 * examples or a model's history. It throws if the messages have an error.
 *
 * ```ts
 * history.push({role: 'assistant', content: encodeExpress(messages, shopCatalog)});
 * ```
 */
export function encodeExpress(
  messages: unknown,
  catalogs: Catalog | readonly Catalog[],
  {keepIds = false}: EncodeExpressOptions = {},
): string {
  const all = [catalogs].flat();
  const errors: string[] = [];
  const processor = new Processor(
    {catalogs: new CatalogRegistry(all), limits: defaultLimits},
    {error: error => errors.push(error.message), warn: () => undefined},
  );
  processor.process(messages);
  if (errors.length) throw new Error(errors[0]);

  const texts = [...processor.surfaces.values()].map(surface => {
    const {id: surfaceId, dialect, graph} = surface;
    const refuse = (cause: string): never => {
      throw new Error(problem({surfaceId}, cause).message);
    };
    if (dialect.version === 'v0.8') return refuse('Express has no form for v0.8.');
    if (!graph.get('root')) refuse('The root component is not defined.');
    const text = new SurfaceWriter(surface, dialect.version, all[0], keepIds).write();
    // A renderer puts up with more than Express can say, such as a choice that does not exist.
    const [error] = parseExpress(text, all, {version: dialect.version}).errors;
    return error ? refuse(error.cause) : text;
  });
  return ['<a2ui>', ...texts, '</a2ui>'].join('\n');
}

class SurfaceWriter {
  private readonly catalog: Catalog;
  private readonly values: ValueWriter;
  private readonly parents = new Map<string, number>();
  /** The components that get a statement, by id. */
  private readonly variables = new Map([['root', 'root']]);
  private madeUp = 0;

  constructor(
    private readonly surface: SurfaceModel,
    private readonly version: FlatVersion,
    private readonly defaultCatalog: Catalog,
    private readonly keepIds: boolean,
  ) {
    this.catalog = surface.catalog ?? defaultCatalog;
    this.values = new ValueWriter(this.catalog, surface.dialect.prefixes);
    for (const id of surface.graph.reach(['root'])) {
      for (const child of surface.graph.get(id)?.edges.flatMap(edge => edge.ids) ?? [])
        this.parents.set(child, (this.parents.get(child) ?? 0) + 1);
    }
  }

  /** The tree comes before the data, since it can show before the data is whole. */
  write(): string {
    const {id, catalogId, styles, sendDataModel, graph, data} = this.surface;
    const isDefault = catalogId === undefined || isCatalogId(this.defaultCatalog, catalogId);
    const theme = writeLiteral({...styles});
    const lines = [
      writeCall('surface', [
        {name: 'surfaceId', text: writeLiteral(id)},
        {name: 'catalogId', text: isDefault ? undefined : writeLiteral(catalogId)},
        {name: 'sendDataModel', text: sendDataModel ? 'true' : undefined, isNamed: true},
        {name: 'theme', text: theme === '{}' ? undefined : theme, isNamed: true},
      ]),
    ];
    for (const [id, name] of this.variables)
      lines.push(`${name} = ${this.component(graph.get(id)!, 0, name)}`);
    const model = writeLiteral(toJson(data.root));
    return [...lines, ...(model === '{}' ? [] : [`$/ = ${model}`])].join('\n');
  }

  private component(record: ComponentRecord, depth: number, variable = record.id): string {
    const {values} = this;
    const source = toJson(record.source as JsonObject) as JsonObject;
    const {name, parameters} = signatureOf(record.definition!, this.version);
    const other = signatureOf(record.definition!, this.version === 'v0.9' ? 'v1.0' : 'v0.9');
    const known = ['id', 'component', 'catalogId', ...mixins, ...parameters.map(p => p.wireName)];
    const args: Argument[] = [
      ...parameters.map((parameter, index) => ({
        name: parameter.wireName,
        text: this.prop(own(source, parameter.wireName), parameter, depth),
        // Where the versions differ in order, a name means the same in both.
        isNamed: other.parameters[index]?.name !== parameter.name,
      })),
      ...Object.keys(source)
        .filter(key => !known.includes(key) || /^(accessibility|metadata)$/.test(key))
        .map(name => ({name, text: values.value(source[name]), isNamed: true})),
    ];
    const model = parameters.find(({prop}) => prop.kind === 'model')?.wireName ?? 'value';
    const call = writeCall(name, args, values.checks(source['checks'], source[model]));
    if (!this.keepIds || variable === record.id) return call;
    // The id comes first, so that the component has it from its first draft on.
    return `${name}(id=${writeLiteral(record.id)},${call.slice(name.length + 1)}`;
  }

  private prop(value: Json | undefined, {prop}: SpelledProp, depth: number): string | undefined {
    const {values} = this;
    if (value === undefined || value === null) return undefined;
    if (prop.kind === 'child') return this.child(value, depth);
    if (prop.kind === 'action') return values.action(value);
    if (prop.kind === 'children') {
      if (Array.isArray(value)) return `[${value.map(id => this.child(id, depth)).join(',')}]`;
      const {path = (value as JsonObject)['@path'], componentId} = value as JsonObject;
      const list = isToken('path', `$${path}`) ? `$${path}` : writeLiteral(path);
      return `_template(${list},${this.child(componentId, depth)})`;
    }
    if (!prop.fields || !Array.isArray(value)) return values.value(value);
    const fields = wireFields(prop.fields);
    const item = (record: Json): string =>
      isRecord(record)
        ? writeMap(fields.map(field => [field.name, this.prop(record[field.name], field, depth)]))
        : values.value(record);
    return `[${value.map(item).join(',')}]`;
  }

  private child(given: Json, depth: number): string {
    const id = String(given);
    const {graph} = this.surface;
    const record = graph.get(id);
    if (!record) return writeLiteral(id);
    const isInline = !this.keepIds && id !== 'root' && this.parents.get(id) === 1;
    if (isInline && depth < deepestInline) return this.component(record, depth + 1);
    let name = this.variables.get(id) ?? (isName(id) ? id : undefined);
    while (name === undefined || (name !== id && graph.get(name))) name = `c${++this.madeUp}`;
    this.variables.set(id, name);
    return name;
  }
}

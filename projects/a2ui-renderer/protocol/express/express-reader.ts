import {
  catalogIdFor,
  defaultLimits,
  type A2uiLimits,
  type Catalog,
  type ExpressReader,
  type Json,
  type JsonObject,
  type ModelOutputEvent,
} from 'a2ui-renderer/protocol';
import {
  CatalogRegistry,
  flatSyntax,
  LimitExceeded,
  lineFault,
  mostErrors,
  overLimit,
  quote,
  Refusal,
  shorten,
  signaturesOf,
  tooManyErrors,
  valueSize,
  type BlockReader,
  type FlatSyntax,
  type Signature,
} from './engine';
import {isComponent} from './component-compiler';
import {Parser, type ParserHost} from './parser';
import {Scope, type ScopeHost} from './scope';
import {argumentOf, is, type Group} from './syntax';
import {ValueCompiler} from './value-compiler';

/** How to read A2UI Express. */
export interface ExpressOptions {
  /** The version of the messages, and of the prompt that the model had. Default: `v0.9`. */
  readonly version?: 'v0.9' | 'v1.0';
  readonly limits?: Partial<A2uiLimits>;
}

/**
 * Lets a `ModelOutputParser` or a transport read `<a2ui>` blocks. A surface has the first catalog,
 * unless it names another.
 *
 * ```ts
 * const parser = new ModelOutputParser({express: expressReader(shopCatalog)});
 * ```
 */
export function expressReader(
  catalogs: Catalog | readonly Catalog[],
  {version = 'v0.9', limits}: ExpressOptions = {},
): ExpressReader {
  const all = [catalogs].flat();
  const setup: Setup = {
    catalog: all[0],
    registry: new CatalogRegistry(all),
    signatures: new Map(all.map(catalog => [catalog, signaturesOf(catalog, version)])),
    syntax: flatSyntax[version],
    limits: {...defaultLimits, ...limits},
  };
  return (emit, surfaceId = 'main') => new ReplyReader(setup, emit, surfaceId);
}

interface Setup {
  readonly catalog: Catalog;
  readonly registry: CatalogRegistry;
  readonly signatures: ReadonlyMap<Catalog, ReadonlyMap<string, Signature>>;
  readonly syntax: FlatSyntax;
  readonly limits: A2uiLimits;
}

/** The surface that statements are about, from one `surface(…)` to the next. */
interface Target {
  readonly scope: Scope;
  readonly settings: JsonObject;
  id?: string;
  /** A surface is new if it gets a root, so until then its messages are held. */
  state: 'unknown' | 'new' | 'old';
  readonly held: (() => void)[];
  /** The line of its first component. */
  line?: number;
}

/** A surface that this reply created. */
interface Created {
  readonly catalog: Catalog;
  /** For each of its components, the ids that it names and their lines. */
  readonly components: Map<Json, ReadonlyMap<string, number>>;
}

/** Reads the blocks of one reply into messages. */
class ReplyReader implements BlockReader, ParserHost, ScopeHost {
  readonly limits: A2uiLimits;
  position = 0;

  private parser = new Parser(this);
  private target?: Target;
  private readonly created = new Map<string, Created>();
  private readonly errors = new Set<string>();
  private size = 0;
  private isStopped = false;
  private unnamed = 0;
  private calls = 0;

  constructor(
    private readonly setup: Setup,
    private readonly emit: (event: ModelOutputEvent) => void,
    private readonly surfaceId: string,
  ) {
    this.limits = setup.limits;
  }

  get isClosed(): boolean {
    return this.parser.isClosed && !this.isStopped;
  }

  get line(): number {
    return this.parser.lexer.line;
  }

  open(line: number): void {
    this.parser = new Parser(this);
    this.parser.lexer.line = line;
  }

  read(text: string, from: number, isLast: boolean): number {
    const {parser} = this;
    let index = from;
    this.withinLimits(() => {
      while (index < text.length && !parser.isClosed) {
        const length = parser.lexer.step(text, index, isLast);
        if (!length) break;
        index += length;
        this.position += length;
        this.count(length);
      }
      const {scope, state} = this.target ?? {};
      if (parser.isClosed) this.leave();
      // A draft would cut short what an existing surface shows, so updates wait until they are whole.
      else if (state === 'new' && scope!.affords('draft')) parser.peek(part => scope!.draft(part));
    });
    return this.isStopped ? text.length : index;
  }

  end(): void {
    this.withinLimits(() => {
      this.parser.cutOff();
      this.leave();
      for (const {components} of this.created.values()) {
        for (const [id, line] of [...components.values()].flatMap(ids => [...ids])) {
          if (components.has(id)) continue;
          this.error(`No component ${quote(id)} is defined. To show text, use Text("…").`, line);
        }
      }
    });
  }

  parametersOf(component: string): readonly string[] | undefined {
    const {signatures, catalog} = this.setup;
    return (this.target?.scope.context.signatures ?? signatures.get(catalog)!).get(component)
      ?.names;
  }

  count(size = valueSize): void {
    if ((this.size += size) > this.limits.shownSize)
      throw overLimit('The Express is too long', this.limits, 'shownSize');
  }

  begin({name, line}: Pick<Group, 'name' | 'line'>): void {
    if (!name) return;
    const target = (this.target ??= this.aim({}));
    if (name !== 'root' || target.state !== 'unknown') return;
    const {catalog, syntax} = target.scope.context;
    const {catalogId = catalogIdFor(catalog, syntax.version), ...settings} = target.settings;
    if (target.id === undefined) this.unnamed++;
    this.release(target, 'new', surfaceId => {
      this.created.set(surfaceId, {catalog, components: new Map()});
      this.send({createSurface: {surfaceId, catalogId, ...settings}}, line);
    });
  }

  finish(statement: Group): void {
    const {name, line, items, isOpen} = statement;
    if (!name) return this.command(items[0] as Group);
    const {scope, state} = this.target!;
    // What was written of a statement stays where a draft of it may have shown.
    if (!isOpen || state === 'new') scope.add(statement);
    const [value] = items;
    const holdsComponent = is(value, 'call') && isComponent(value, scope.context.catalog.functions);
    // Its own fault is told, so those that name it are not to blame.
    if (isOpen || holdsComponent) this.whenKnown(id => this.note(id, name));
    if (name === 'root' && !isOpen && !holdsComponent)
      this.error('root must be a component, such as root = Column([…]).', line);
  }

  component(component: JsonObject, references: ReadonlyMap<string, number>, line: number): void {
    this.target!.line ??= line;
    this.whenKnown(surfaceId => {
      this.note(surfaceId, component['id'], references);
      this.send({updateComponents: {surfaceId, components: [component]}}, line);
    });
  }

  data(path: string, value: Json, line: number): void {
    this.whenKnown(surfaceId => this.send({updateDataModel: {surfaceId, path, value}}, line));
  }

  error(cause: string, line: number): void {
    const {errors} = this;
    const fault = lineFault(line, shorten(cause, 600));
    if (errors.has(fault.message) || errors.size > mostErrors) return;
    errors.add(fault.message);
    const last = lineFault(line, tooManyErrors().message);
    this.emit({type: 'error', ...(errors.size > mostErrors ? last : fault)});
  }

  /** A statement that assigns nothing. */
  private command(call: Group): void {
    const {name, line, isOpen} = call;
    if (isOpen && name !== 'surface') return;
    const {context} = (this.target ?? this.aim({})).scope;
    const {syntax, catalog} = context;
    const values = new ValueCompiler(context);
    const read = (positional: string[], ...named: string[]): JsonObject =>
      Object.fromEntries(
        [...values.bind(call, positional, [...positional, ...named])].flatMap(([key, node]) =>
          is(node, 'draft') ? [] : [[key, values.data(node, line)]],
        ),
      );
    values.attempt(line, '', () => {
      if (name === 'surface') {
        const settings = read(['surfaceId', 'catalogId'], 'sendDataModel', 'update', 'theme');
        this.leave();
        this.target = this.aim(settings);
        const {catalogId, surfaceId = ''} = settings;
        if (typeof surfaceId !== 'string') throw new Refusal('surface needs an id in quotes.');
        if (catalogId !== undefined && !this.setup.registry.find(catalogId as string))
          throw new Refusal(`There is no catalog ${JSON.stringify(catalogId)}. Leave it out.`);
      } else if (name === 'deleteSurface') {
        this.delete(read(['surfaceId'])['surfaceId'], line);
      } else if (!catalog.functions.has(name) || !syntax.agentCalls) {
        throw new Refusal(`${name}(…) does nothing by itself. Write name = …, from root on.`);
      } else {
        const id = argumentOf(call, 'functionCallId');
        const others = <T>(list: T[]): T[] =>
          list.filter((_, at) => call.keys[at] !== 'functionCallId');
        const callFunction = {
          catalogId: catalogIdFor(catalog, syntax.version),
          ...values.call({...call, items: others(call.items), keys: others(call.keys)}),
        };
        const functionCallId = typeof id === 'string' ? id : `call_${++this.calls}`;
        this.send({callRendererFunction: {functionCallId, callFunction}}, line);
      }
    });
    this.count(values.repeated);
    for (const fault of values.faults) this.error(fault.cause, fault.line);
  }

  private delete(surfaceId: Json | undefined, line: number): void {
    if (typeof surfaceId !== 'string') throw new Refusal('deleteSurface needs an id in quotes.');
    const {id, settings} = this.target ?? {};
    if (id === surfaceId) this.leave();
    this.created.delete(surfaceId);
    this.send({deleteSurface: {surfaceId}}, line);
    if (id === surfaceId) this.target = this.aim({surfaceId, ...settings});
  }

  private aim({surfaceId, update, catalogId, ...settings}: JsonObject): Target {
    const {setup, limits} = this;
    const id = typeof surfaceId === 'string' && surfaceId ? surfaceId : undefined;
    const created = this.created.get(id!);
    const named = setup.registry.find(catalogId as string | undefined);
    const catalog = created?.catalog ?? named ?? setup.catalog;
    const context = {
      catalog,
      signatures: setup.signatures.get(catalog)!,
      syntax: setup.syntax,
      limits,
    };
    return {
      scope: new Scope(context, this, !!settings['sendDataModel']),
      settings: named ? {catalogId, ...settings} : settings,
      id,
      state: id && (created || update) ? 'old' : 'unknown',
      held: [],
    };
  }

  /** Ends the statements about a surface. Without a root, they were an update. */
  private leave(): void {
    const {target} = this;
    if (!target) return;
    target.scope.end();
    const {id, state, line} = target;
    if (state === 'unknown' && id === undefined && line !== undefined && !this.unnamed) {
      this.error('There is no root. Write root = …, or surface("id") to change a surface.', line);
      this.begin({name: 'root', line});
    } else if (state === 'unknown') {
      this.release(target, 'old');
    }
    for (const {name, line} of target.state === 'old' ? target.scope.unused() : []) {
      const cure = `Write $/path = … for data, or write again the component that uses it`;
      if (name !== 'root') this.error(`${name} = … changes nothing by itself. ${cure}.`, line);
    }
    this.target = undefined;
  }

  private release(target: Target, state: 'new' | 'old', first?: (id: string) => void): void {
    target.id ??= this.unnamed > 1 ? `${this.surfaceId}-${this.unnamed}` : this.surfaceId;
    target.state = state;
    first?.(target.id);
    for (const send of target.held.splice(0)) send();
  }

  private note(surfaceId: string, id: Json, references?: ReadonlyMap<string, number>): void {
    const components = this.created.get(surfaceId)?.components;
    components?.set(id, references ?? components.get(id) ?? new Map());
  }

  private whenKnown(send: (surfaceId: string) => void): void {
    const target = this.target!;
    if (target.state === 'unknown') target.held.push(() => send(target.id!));
    else send(target.id!);
  }

  private send(body: JsonObject, line: number): void {
    this.emit({type: 'message', message: {version: this.setup.syntax.wireVersion, ...body}, line});
  }

  /** Past a limit, the rest of the reply is skipped. */
  private withinLimits(work: () => void): void {
    if (this.isStopped) return;
    try {
      work();
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      this.isStopped = true;
      this.target = undefined;
      this.emit({type: 'error', ...lineFault(this.line, error.message)});
    }
  }
}

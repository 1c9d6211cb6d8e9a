import type {Catalog} from '../catalog/catalog';
import {childOf, isContainer, parseContainer} from '../data/data';
import {DataModel} from '../data/data-model';
import {Edits} from '../data/edits';
import {locateWrite} from '../data/locate';
import {splitKey, type Path} from '../data/path';
import {sizeOf} from '../data/size';
import {sameJson, type Json} from '../json';
import {mostErrors} from '../limits';
import {componentIdOf, flattenComponent} from '../messages/component-source';
import type {Dialect} from '../messages/dialect';
import type {A2uiSurfaceStyles, DataUpdate, DataWrite, SurfaceStart} from '../messages/operation';
import {repairComponent} from '../messages/repair-component';
import {repairInput} from '../messages/repair-input';
import {
  Refusal,
  overLimit,
  problem,
  quote,
  stopsSurface,
  type A2uiError,
  type Reporter,
} from '../problem';
import {ComponentGraph} from './component-graph';
import {createRecord, type ComponentRecord, type EngineConfig} from './component-record';
import {InitialValues} from './initial-values';

/** Hears of changes to a surface, apart from its data. */
export interface SurfaceListener {
  /** A component changed, or what one stores under this key of `viewState`. */
  componentChanged(id: string): void;
  /** The root, the catalog or the styles were set, or the surface stopped. */
  started(): void;
}

/** A change of catalog reads every component again. This many such reads come with what is sent. */
const rereadsPerComponent = 10;
const rereadsPerStart = 100;
const mostComponentsInMessage = 100_000;

/** The state of one surface, in no version's terms. */
export class SurfaceModel {
  readonly graph: ComponentGraph;
  readonly data: DataModel;
  readonly edits: Edits;
  readonly initialValues: InitialValues;
  /** What views keep outside the data model, such as open tabs and unbound inputs. */
  readonly viewState = new Map<string, {readonly value: Json; readonly secret?: boolean}>();

  /** Set once the surface may show. */
  root?: string;
  catalogId?: string;
  catalog?: Catalog;
  styles: A2uiSurfaceStyles = {};
  sendDataModel = false;
  /** Set once a limit was exceeded. The surface then takes no message but its deletion. */
  isStopped = false;
  /** Counts the changes to the root and to the references between components. */
  treeChanges = 0;
  listener?: SurfaceListener;

  /** Until the surface begins its catalog may change, so faults in components wait. */
  private readonly heldProblems = new Map<string, [keyof Reporter, A2uiError][]>();
  private rereads = 0;

  constructor(
    readonly id: string,
    readonly dialect: Dialect,
    readonly config: EngineConfig,
  ) {
    this.graph = new ComponentGraph();
    this.data = new DataModel(dialect.pathRules, config.limits);
    this.edits = new Edits(this.data);
    this.initialValues = new InitialValues(this.graph, this.data, this.edits);
  }

  start({root, catalogId, styles, sendDataModel}: SurfaceStart, reporter: Reporter): void {
    this.rereads += rereadsPerStart;
    if (this.root !== undefined) this.graph.supersede(this.root);
    this.root = root;
    this.styles = styles ?? this.styles;
    this.sendDataModel = sendDataModel ?? this.sendDataModel;
    if (catalogId !== undefined) this.useCatalog(catalogId, reporter);
    this.releaseProblems(reporter);
    this.initialValues.dataReshaped();
    this.treeChanges++;
    this.listener?.started();
  }

  stop(): void {
    this.isStopped = true;
    // One that had not begun shows as well, so that the user learns of the failure.
    this.root ??= 'root';
    this.listener?.started();
  }

  /** Gives the size of the components that were taken out of their parents, with their new ids. */
  updateComponents(entries: readonly unknown[], dialect: Dialect, reporter: Reporter): number {
    if (entries.length > mostComponentsInMessage)
      throw new Refusal(
        `A message has at most ${mostComponentsInMessage} components.`,
        'LIMIT_EXCEEDED',
      );
    let hoistedSize = 0;
    const records = new Map<string, ComponentRecord>();
    // Components that were written inside their parents join the end.
    const queue = [...entries];
    for (const [index, entry] of queue.entries()) {
      const place = {
        surfaceId: this.id,
        componentId: componentIdOf(entry),
        path: index < entries.length ? `/components/${index}` : '/components',
      };
      const warn = (cause: string): void => reporter.warn(problem(place, cause));
      try {
        const flat = flattenComponent(entry, dialect, warn);
        const definition = this.config.catalogs.component(flat.component, this.catalog);
        const respelled = repairInput(flat, definition, warn);
        const source = repairComponent(respelled, definition, warn, child => queue.push(child));
        if (records.has(source.id)) warn('The message defines this id twice.');
        const known = this.graph.get(source.id);
        const isRepeat = known?.dialect === dialect && sameJson(known.source, source);
        const record = isRepeat
          ? known
          : this.define(
              createRecord(
                this,
                source,
                dialect,
                this.reporterFor(source.id, reporter),
                place.path,
              ),
            );
        records.set(source.id, record);
        if (index >= entries.length) hoistedSize += sizeOf(source);
      } catch (error) {
        reporter.error(problem(place, error));
      }
    }
    this.initialValues.componentsArrived([...records.values()]);
    this.edits.renewConditions(({by}) => records.has(by!));
    return hoistedSize;
  }

  updateData({path, writes, replaces}: DataUpdate, reporter: Reporter): void {
    const writeAll = (model: DataModel): void => {
      for (const write of writes) {
        try {
          const place = locateWrite(model, [...path, ...write.path]);
          if (write.value === undefined) model.delete(place);
          else model.set(place, write.value);
        } catch (error) {
          reporter.error(problem({surfaceId: this.id}, error, 'DATA_ERROR'));
        }
      }
    };

    if (replaces) {
      const fresh = new DataModel(this.data.rules, this.config.limits);
      writeAll(fresh);
      this.edits.protect(
        () => [[]],
        () => this.data.set([], fresh.root),
      );
    } else {
      // Dots can make a path thousands of steps long, which each write would follow in vain.
      const {limits} = this.config;
      if (writes.length > 1 && locateWrite(this.data, path).length > limits.depth)
        throw overLimit('The data path is too long', limits, 'depth');
      const places = (): Path[] =>
        writes.map(write => locateWrite(this.data, [...path, ...write.path]));
      const shapeChanges = this.data.shapeChanges;
      this.edits.protect(places, () => {
        if (writes.length > 1)
          this.writeInOrder(path, namedKeys(writes), () => writeAll(this.data));
        else writeAll(this.data);
      });
      const keepsShape =
        shapeChanges === this.data.shapeChanges && !writes.some(({value}) => isContainer(value));
      if (keepsShape) return;
    }
    this.initialValues.dataReshaped();
  }

  /** Reports the faults in components that were waiting for the surface to begin. */
  releaseProblems(reporter: Reporter): void {
    for (const problems of this.heldProblems.values()) {
      for (const [level, error] of problems) reporter[level](error);
    }
    this.heldProblems.clear();
  }

  define(record: ComponentRecord): ComponentRecord {
    const previous = this.graph.get(record.id);
    this.graph.set(record);
    this.rereads += rereadsPerComponent;
    if (record.edges.length || previous?.edges.length) this.treeChanges++;
    this.listener?.componentChanged(record.id);
    return record;
  }

  /** Gives the keys that some writes name the order of those writes. */
  private writeInOrder(path: Path, keys: readonly string[], write: () => void): void {
    const before = this.data.get(locateWrite(this.data, path));
    const areNew = keys.every(key => childOf(before, key) === undefined);
    write();
    const place = locateWrite(this.data, path);
    // New keys arrive in their order, so appending to a long map need not read it.
    if (!areNew || this.data.get(place) !== before) this.data.order(place, keys);
  }

  /** Forgets old replaced components, with all that belongs to them. */
  sweep(): void {
    const forgotten = new Set(this.root === undefined ? [] : this.graph.sweep(this.root));
    for (const id of forgotten) {
      this.initialValues.forget(id);
      this.listener?.componentChanged(id);
    }
    for (const key of forgotten.size ? this.viewState.keys() : []) {
      if (forgotten.has(ownerOfState(key))) this.viewState.delete(key);
    }
  }

  private useCatalog(catalogId: string, reporter: Reporter): void {
    const {catalogs} = this.config;
    const catalog = catalogs.find(catalogId);
    if (!catalog)
      reporter.warn(problem({surfaceId: this.id}, `There is no catalog ${quote(catalogId)}.`));
    const rereads = this.rereads - this.graph.size;
    if (catalog !== this.catalog && rereads < 0) {
      const cause = 'The catalog changes too often: delete the surface, or keep to one catalog.';
      return reporter.error(problem({surfaceId: this.id}, cause, 'LIMIT_EXCEEDED'));
    }
    this.catalogId = catalogId;
    if (catalog === this.catalog) return;
    this.catalog = catalog;

    const records = [...this.graph.all()]
      .filter(
        ({source, definition}) => catalogs.component(source.component, catalog) !== definition,
      )
      .map(({id, source, dialect}) => {
        this.heldProblems.delete(id);
        return this.define(createRecord(this, source, dialect, reporter));
      });
    this.rereads = rereads;
    this.initialValues.componentsArrived(records);
  }

  private reporterFor(id: string, reporter: Reporter): Reporter {
    if (this.root !== undefined) return reporter;
    this.heldProblems.delete(id);
    const hold = (level: keyof Reporter) => (error: A2uiError) => {
      if (stopsSurface(error)) return reporter.error(error);
      const held = this.heldProblems.get(id) ?? [];
      if (held.length < mostErrors) held.push([level, error]);
      this.heldProblems.set(id, held);
    };
    return {error: hold('error'), warn: hold('warn')};
  }
}

/** A key of `viewState` is a JSON list that starts with a component's id. */
function ownerOfState(key: string): string {
  return `${childOf(parseContainer(key), 0)}`;
}

function namedKeys(writes: readonly DataWrite[]): string[] {
  return writes.flatMap(({path}) =>
    path.length ? [`${path[0]}`, `${splitKey(path[0])?.[0] ?? path[0]}`] : [],
  );
}

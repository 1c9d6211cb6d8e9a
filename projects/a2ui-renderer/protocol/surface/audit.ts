import {locate, type Tracker} from '../data/locate';
import {toPointer, type DataPath} from '../data/path';
import {rowsOf, type Row} from '../data/rows';
import {Refusal, limitRefusal, problem, quote, type A2uiError} from '../problem';
import type {ComponentRecord} from './component-record';
import type {SurfaceModel} from './surface-model';

/** The references that must not be followed, by the parent's id and the child's. */
export type Cuts = ReadonlyMap<string | undefined, ReadonlyMap<string, A2uiError>>;

/** What an audit found, and how many rows and references in rows it had to read. */
export interface Findings {
  readonly cuts: Cuts;
  readonly steps: number;
}

const emptyItemsPerStep = 50;

/** What one reference adds to the tree. */
interface Branch {
  readonly id: string;
  size: number;
  /** How many times the child appears, and in which row if that is once. */
  count: number;
  row?: Row;
}

/**
 * Finds cycles, forbidden nesting and trees that would grow too large, without building any of it.
 * Equal subtrees are counted once, so a tree that doubles at each level costs no more than its text.
 */
export function audit(surface: SurfaceModel, tracker?: Tracker): Findings {
  return new Audit(surface, tracker).run();
}

/** Errors for a root or children that the tree refers to and that never arrived. */
export function findUndefined({id: surfaceId, root, graph, config}: SurfaceModel): A2uiError[] {
  if (root === undefined) return [];
  if (!graph.get(root)) {
    return [
      problem({surfaceId, componentId: root}, 'The root component is not defined.', 'RENDER_ERROR'),
    ];
  }
  let room = config.limits.errorsPerBatch + 1;
  return [...graph.reach([root])].flatMap(componentId => {
    const children = graph.get(componentId)?.edges.flatMap(edge => edge.ids) ?? [];
    const missing = [...new Set(children.filter(id => !graph.get(id)))].slice(0, room);
    room -= missing.length;
    return missing.map(id =>
      problem({surfaceId, componentId}, `Its child ${quote(id)} is not defined.`, 'RENDER_ERROR'),
    );
  });
}

/** Errors for components that were sent, but that nothing in the tree ever referred to. */
export function findUnused({id: surfaceId, root, graph}: SurfaceModel): A2uiError[] {
  const records = [...graph.all()];
  // The children of a refused component are unknown.
  if (root === undefined || !graph.get(root) || records.some(({definition}) => !definition))
    return [];
  const used = graph.reach([
    root,
    ...records.filter(record => record.superseded).map(({id}) => id),
  ]);
  const cause = `It is never shown, since no component under ${quote(root)} has it as a child.`;
  return records
    .filter(({id}) => !used.has(id))
    .map(({id}) => problem({surfaceId, componentId: id}, cause));
}

class Audit {
  private readonly cuts = new Map<string | undefined, Map<string, A2uiError>>();
  /** The sizes of subtrees without a template, which no row changes. */
  private readonly fixedSizes = new Map<string, number>();
  private readonly sizesInRows = new Map<string, number>();
  private readonly ancestors = new Map<string, Row | undefined>();
  private readonly limits;
  private depth = 0;
  private templatesMet = 0;
  private steps = 0;

  constructor(
    private readonly surface: SurfaceModel,
    private readonly tracker?: Tracker,
  ) {
    this.limits = surface.config.limits;
  }

  run(): Findings {
    const {root, graph} = this.surface;
    if (root !== undefined && this.follow(undefined, root) > this.limits.nodes) {
      this.trim(graph.get(root)!, undefined, this.limits.nodes, new Set());
    }
    return {cuts: this.cuts, steps: this.steps};
  }

  /** The size of the tree below a reference, or 1 for its placeholder. */
  private follow(parent: ComponentRecord | undefined, id: string, row?: Row): number {
    const record = this.surface.graph.get(id);
    if (!record || this.cuts.get(parent?.id)?.has(id)) return 1;
    const refusal = this.refusalOf(parent, record, row);
    if (refusal) this.cut(parent, id, this.errorAt(parent?.id ?? id, refusal));
    return refusal ? 1 : record.edges.length ? this.sizeOf(record, row) : record.cost;
  }

  private refusalOf(
    parent: ComponentRecord | undefined,
    child: ComponentRecord,
    row?: Row,
  ): Refusal | undefined {
    if (this.ancestors.has(child.id) && isSamePlace(this.ancestors.get(child.id), row)) {
      return new Refusal(`Its child ${quote(child.id)} would contain itself.`, 'RENDER_ERROR');
    }
    if (this.depth >= this.limits.depth)
      return limitRefusal('Components nest too deeply', this.limits, 'depth');
    if (!child.definition) return undefined;

    const {name, allowedParents} = child.definition;
    const parentName = parent ? parent.definition!.name : 'Surface';
    const allowedChildren = parent?.definition!.allowedChildren;
    if (allowedParents && !allowedParents.includes(parentName)) {
      const cause = `${name} ${quote(child.id)} may stand only in: ${allowedParents.join(', ')}.`;
      return new Refusal(cause, 'UNALLOWED_PARENT');
    }
    if (allowedChildren && !allowedChildren.includes(name)) {
      const cause = `${parentName} may hold only ${allowedChildren.join(', ')}, not ${name} ${quote(child.id)}.`;
      return new Refusal(cause, 'UNALLOWED_CHILD');
    }
    return undefined;
  }

  private sizeOf(record: ComponentRecord, row?: Row): number {
    const fixed = this.fixedSizes.get(record.id);
    if (fixed !== undefined) return fixed;
    const key = `${row ? toPointer(row.path) : ''} ${record.id}`;
    let size = this.sizesInRows.get(key);
    if (size !== undefined) {
      this.templatesMet++;
      return size;
    }
    if (row && this.steps > this.limits.nodes * 2) return Infinity;

    const {templatesMet} = this;
    size = record.cost;
    this.eachChild(record, row, (_, childSize) => (size! += childSize) <= this.limits.nodes);
    if (templatesMet === this.templatesMet) this.fixedSizes.set(record.id, size);
    else this.sizesInRows.set(key, size);
    return size;
  }

  /** Sizes the children that would be created, for as long as `take` wants more. */
  private eachChild(
    record: ComponentRecord,
    row: Row | undefined,
    take: (id: string, size: number, row?: Row) => boolean,
  ): void {
    const {eagerRows, nodes} = this.limits;
    const wasAncestor = this.ancestors.has(record.id);
    const outerRow = this.ancestors.get(record.id);
    this.ancestors.set(record.id, row);
    this.depth++;

    record.edges.every(edge => {
      if (edge.kind === 'template') {
        this.templatesMet++;
        const most = Math.min(edge.virtual ? eagerRows : Infinity, nodes + 1);
        const rows = rowsOf(this.surface.data, edge.path, row, this.tracker, most);
        this.steps += rows.length + this.emptyItems(edge.path, row, rows, most) / emptyItemsPerStep;
        return rows.every(item => take(edge.ids[0], this.follow(record, edge.ids[0], item), item));
      }
      if (row) this.steps += edge.ids.length;
      // A long list creates only the rows near the screen, which may be any of them.
      const share = edge.virtual ? Math.min(1, eagerRows / edge.ids.length) : 1;
      return edge.ids.every(id => {
        const size = this.follow(record, id, row);
        return take(id, size > nodes ? size : size * share, row);
      });
    });

    this.depth--;
    if (wasAncestor) this.ancestors.set(record.id, outerRow);
    else this.ancestors.delete(record.id);
  }

  /** How many items without a value had to be passed to find these rows. */
  private emptyItems(path: DataPath, parent: Row | undefined, rows: Row[], most: number): number {
    const {data} = this.surface;
    const list = data.containerAt(rows[0]?.list ?? locate(data, path, parent).path) ?? [];
    if (!Array.isArray(list)) return rows.length < most ? list.size - rows.length : 0;
    return (rows.length < most ? list.length : rows.at(-1)!.index + 1) - rows.length;
  }

  /** Keeps the children that fit, smallest first. Where one alone is to blame, looks inside it. */
  private trim(
    record: ComponentRecord,
    row: Row | undefined,
    room: number,
    seen: Set<ComponentRecord>,
  ): void {
    const branches = new Map<string, Branch>();
    this.eachChild(record, row, (id, size, childRow) => {
      const branch = branches.get(id) ?? {id, size: 0, count: 0, row: childRow};
      if (branch.count++ === 0) branches.set(id, branch);
      branch.size += size;
      return true;
    });

    const excess: Branch[] = [];
    for (const branch of [...branches.values()].sort((a, b) => a.size - b.size || 0)) {
      if (branch.size < room) room -= branch.size;
      else excess.push(branch);
    }

    const culprit =
      excess.length === 1 && excess[0].count === 1 && this.surface.graph.get(excess[0].id);
    seen.add(record);
    const canTrim = culprit && culprit.edges.length && culprit.cost < room;
    if (canTrim && !seen.has(culprit) && seen.size < this.limits.depth) {
      return this.trim(culprit, excess[0].row, room - culprit.cost, seen);
    }
    if (!excess.length) return;
    const what = `Its child ${quote(excess.at(-1)!.id)} expands to too many components`;
    const error = this.errorAt(record.id, limitRefusal(what, this.limits, 'nodes'));
    for (const {id} of excess) this.cut(record, id, error);
  }

  private errorAt(componentId: string, refusal: Refusal): A2uiError {
    return problem({surfaceId: this.surface.id, componentId}, refusal);
  }

  private cut(parent: ComponentRecord | undefined, id: string, error: A2uiError): void {
    this.cuts.set(parent?.id, (this.cuts.get(parent?.id) ?? new Map()).set(id, error));
  }
}

function isSamePlace(a: Row | undefined, b: Row | undefined): boolean {
  return a === b || (!!a && !!b && toPointer(a.path) === toPointer(b.path));
}

import {sameJson, type Json} from '../json';
import {Refusal} from '../problem';
import {childOf, isContainer, toData, toJson, type Container, type Data} from './data';
import {tolerate, type DataModel} from './data-model';
import {asStoredNumber, asStoredText} from './keep-type';
import {asIndex, overlap, toPointer, type Path, type Segment} from './path';
import {distinctIds} from './rows';

/** What the user typed into an input that reads its value from text. */
export type TypedText = {
  readonly text: Json;
  readonly unreadable: boolean;
  /** Whether it stays with its row when the agent sets the value. */
  readonly lasts?: boolean;
};

/** Something that the user entered, and that the agent has not replaced since. */
export interface Edit {
  readonly path: Path;
  /** The lengths of the path at which it names a row of a map. An array's items are always rows. */
  readonly rowEnds: readonly number[];
  readonly value: Json;
  /** What the agent had put there. */
  readonly agentValue?: Json;
  /** What the agent itself last wrote there, also once an edit has been sent. It tells the type. */
  readonly givenValue?: Json;
  readonly sent: boolean;
  readonly secret?: boolean;
  /** The id of the input, where `typed` or `outdates` needs it. */
  readonly by?: string;
  readonly typed?: TypedText;
  /** The input's conditions that judged an earlier value, by index, and the data that they read. */
  readonly outdates?: {readonly conditions: readonly number[]; readonly paths: readonly Path[]};
  /** Set where text went to a place that holds a number: the text, such as `1.50`. */
  readonly numberText?: string;
}

/** What an input tells of an edit. */
type Entry = Omit<Edit, 'agentValue' | 'givenValue' | 'sent' | 'numberText'>;

/** What tells the items of an array apart. */
type Identities = readonly (string | undefined)[];

/** Does for whole lists what `Edits` does for values. Local actions bring one. */
export interface EditGuard {
  protect(findPaths: () => readonly Path[], write: () => void): void;
  markSent(paths: readonly Path[]): void;
}

/** Keeps what the user entered through the agent's updates. */
export class Edits {
  guard?: EditGuard;

  private readonly byPointer = new Map<string, Edit>();
  /** The pointers of the edits that outdate conditions. */
  private readonly outdating = new Set<string>();
  /** For each place, the pointers of the edits at it or below it. */
  private readonly within = new Map<string, Set<string>>();

  constructor(private readonly model: DataModel) {}

  all(): Edit[] {
    return [...this.byPointer.values()];
  }

  at(path: Path): Edit | undefined {
    return this.byPointer.size ? this.byPointer.get(toPointer(path)) : undefined;
  }

  /** Whether a write to a path would replace something that the user entered. */
  covers(path: Path): boolean {
    return this.within.size > 0 && this.within.has(toPointer(path));
  }

  /** What a place held before the user changed it. */
  givenAt(path: Path): Json | undefined {
    const edit = this.at(path);
    return edit ? edit.givenValue : this.read(path);
  }

  /** Takes a saved edit back, unless another input has since written over it. */
  restore(edit: Edit): void {
    if (sameJson(this.read(edit.path), edit.value)) this.apply(edit);
  }

  /** Writes what the user entered, as a number or as text if the place held that. */
  enter(entry: Entry): void {
    const {path, value: entered, typed} = entry;
    const earlier = this.at(path);
    const held = this.read(path);
    const agentValue = earlier && !earlier.sent ? earlier.agentValue : held;
    const edit = {...entry, agentValue, givenValue: this.givenAt(path), sent: false};
    const holdsNumber =
      typeof held === 'number' || earlier?.numberText !== undefined || (held === null && typed);
    if (!holdsNumber) {
      this.apply({...edit, value: asStoredText(entered, held)});
    } else if (typeof entered === 'string') {
      // In plain text, a leading zero marks a code.
      const value = !typed && /^\s*0\d/.test(entered) ? entered : asStoredNumber(entered);
      this.apply({...edit, value, numberText: entered});
    } else {
      this.apply(edit);
    }
  }

  apply(edit: Edit): void {
    if (!edit.path.length)
      throw new Refusal('An input cannot replace the whole model.', 'DATA_ERROR');
    this.model.set(edit.path, toData(edit.value));
    this.model.markTyped(edit.path);
    const pointer = toPointer(edit.path);
    this.announce(this.byPointer.get(pointer));
    this.announce(edit);
    this.byPointer.set(pointer, edit);
    if (edit.outdates) this.outdating.add(pointer);
    for (const place of pointersTo(edit.path))
      this.within.set(place, (this.within.get(place) ?? new Set<string>()).add(pointer));
  }

  /** Notes that the data at these paths went to the agent, whose next value then wins. */
  markSent(paths: readonly Path[]): void {
    this.guard?.markSent(paths);
    for (const [pointer, edit] of this.byPointer) {
      if (paths.some(path => overlap(edit.path, path)))
        this.byPointer.set(pointer, {...edit, sent: true});
    }
  }

  /** Lets outdated conditions count again, now that the agent has spoken of them anew. */
  renewConditions(isRenewed: (edit: Edit) => boolean): void {
    for (const pointer of this.outdating) {
      const edit = this.byPointer.get(pointer);
      if (edit?.outdates) {
        if (!isRenewed(edit)) continue;
        const {outdates, ...rest} = edit;
        this.byPointer.set(pointer, rest);
        this.announce(edit);
      }
      this.outdating.delete(pointer);
    }
  }

  /** Runs the agent's writes, then puts back the unsent input that they did not replace. */
  protect(findPaths: () => readonly Path[], write: () => void): void {
    const run = (): void => this.protectValues(findPaths, write);
    return this.guard ? this.guard.protect(findPaths, run) : run();
  }

  private protectValues(findPaths: () => readonly Path[], write: () => void): void {
    if (!this.byPointer.size) return write();
    const written = findPaths();
    this.renewConditions(({outdates}) =>
      outdates!.paths.some(path => written.some(other => overlap(path, other))),
    );
    const touched = this.endangeredBy(written);
    for (const edit of touched) this.forget(edit);
    const kept = touched.filter(edit => !edit.sent || edit.typed?.lasts);

    // Rows are compared as the agent knows them, without the user's input.
    for (const {path, agentValue, sent} of kept) {
      if (sent) continue;
      if (agentValue === undefined) this.model.delete(path);
      else tolerate(() => this.model.set(path, toData(agentValue)));
    }
    const before = new IdentityReader();
    const trails = kept.map(({path}) =>
      path.map((key, depth) => {
        const list = this.model.containerAt(path, depth);
        return before.read(list, path[depth + 1]) ?? idAt(list, key);
      }),
    );

    try {
      write();
    } finally {
      const after = new IdentityReader();
      const places = kept.map((edit, i) => this.follow(edit, trails[i], after));
      kept.forEach((edit, i) => this.putBack(edit, places[i]));
    }
  }

  /** The edits at, above or below these paths, in the order of their entry. */
  private endangeredBy(paths: readonly Path[]): Edit[] {
    const found = new Set<string>();
    const places = new Set<string>();
    for (const path of paths) {
      for (const above of pointersTo(path)) if (this.byPointer.has(above)) found.add(above);
      // A new id makes an array's row another record.
      const renames =
        path.at(-1) === 'id' &&
        path.length > 1 &&
        Array.isArray(this.model.containerAt(path, path.length - 2));
      places.add(toPointer(renames ? path.slice(0, -1) : path));
    }
    for (const place of places) this.within.get(place)?.forEach(pointer => found.add(pointer));
    if (found.size < 2) return Array.from(found, pointer => this.byPointer.get(pointer)!);
    return [...this.byPointer].filter(([pointer]) => found.has(pointer)).map(([, edit]) => edit);
  }

  /** Wakes the readers of an edit that holds more than its value, which may not have changed. */
  private announce(edit: Edit | undefined): void {
    if (edit?.by !== undefined || edit?.numberText !== undefined)
      this.model.listener?.valueChanged(edit.path, undefined, null);
  }

  forget(edit: Edit): void {
    const {path} = edit;
    this.announce(edit);
    const pointer = toPointer(path);
    this.byPointer.delete(pointer);
    for (const place of pointersTo(path)) {
      const pointers = this.within.get(place);
      if (pointers?.delete(pointer) && !pointers.size) this.within.delete(place);
    }
  }

  /** Where an edit's rows are now. Gives nothing if one has gone, or its identity is in doubt. */
  private follow(
    edit: Edit,
    trail: (Identities | string | undefined)[],
    reader: IdentityReader,
  ): Path | undefined {
    const path = [...edit.path];
    for (const [depth, before] of trail.entries()) {
      if (typeof before === 'object') {
        const after = reader.read(this.model.containerAt(path, depth), path[depth + 1]);
        const index = after && newIndex(asIndex(path[depth]) ?? -1, before, after);
        if (index === undefined) return undefined;
        path[depth] = index;
      } else if (edit.rowEnds.includes(depth + 1)) {
        const rows = this.model.containerAt(path, depth);
        const isOther = before && (idAt(rows, path[depth]) ?? before) !== before;
        const key = isOther ? [...rows!.keys()].find(k => idAt(rows, k) === before) : path[depth];
        if (key === undefined || childOf(rows, key) === undefined) return undefined;
        path[depth] = key;
      }
    }
    return path;
  }

  private putBack(edit: Edit, path: Path | undefined): void {
    if (!path) return;
    const current = this.read(path);
    if (!edit.sent && (current === undefined || sameJson(current, edit.agentValue))) {
      tolerate(() => this.apply({...edit, path}));
    } else if (edit.typed?.lasts) {
      tolerate(() => this.apply({...edit, path, value: current ?? null, sent: true}));
    }
  }

  private read(path: Path): Json | undefined {
    const value = this.model.get(path);
    return value === undefined ? undefined : toJson(value);
  }
}

/** Works out each array's identities once, however many edits it holds. */
class IdentityReader {
  private readonly known = new Map<Container, Map<Segment | undefined, Identities>>();

  read(list: Container | undefined, editedField: Segment | undefined): Identities | undefined {
    if (!Array.isArray(list)) return undefined;
    const byField = this.known.get(list) ?? new Map<Segment | undefined, Identities>();
    this.known.set(list, byField);
    if (!byField.has(editedField)) {
      byField.set(editedField, distinctIds(list) ?? list.map(row => fingerprint(row, editedField)));
    }
    return byField.get(editedField);
  }
}

/** A row without an id is known by its text, since figures tick; failing that, by its figures. */
function fingerprint(row: Data | undefined, editedField: Segment | undefined): string | undefined {
  if (row === undefined || row === null) return undefined;
  if (!(row instanceof Map)) return JSON.stringify(toJson(row));
  const fields = [...row].filter(([key, value]) => key !== `${editedField}` && !isContainer(value));
  const texts = fields.filter(([key, value]) => typeof value === 'string' || /id$/i.test(key));
  return JSON.stringify((texts.length ? texts : fields).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The id of a row whose key is only its position, as in the maps that stand for lists in v0.8. */
function idAt(rows: Container | undefined, key: Segment): string | undefined {
  return asIndex(key) === undefined ? undefined : JSON.stringify(childOf(childOf(rows, key), 'id'));
}

function newIndex(index: number, before: Identities, after: Identities): number | undefined {
  const identity = before[index];
  if (before.length === after.length && before.every((item, i) => item === after[i])) return index;
  const isUnique = (list: Identities): boolean =>
    list.includes(identity) && list.indexOf(identity) === list.lastIndexOf(identity);
  return identity && isUnique(before) && isUnique(after) ? after.indexOf(identity) : undefined;
}

/** The pointers of a path and of all the places above it. */
function pointersTo(path: Path): string[] {
  let pointer = '';
  return ['/', ...path.map(step => (pointer += toPointer([step])))];
}

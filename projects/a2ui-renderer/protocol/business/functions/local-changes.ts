import {toData, toJson, type Data} from '../../data/data';
import {DataModel, tolerate} from '../../data/data-model';
import type {Edit, EditGuard} from '../../data/edits';
import {startsWith, toPointer, type Path, type Segment} from '../../data/path';
import {sameJson, type Json} from '../../json';
import type {SurfaceModel} from '../../surface/surface-model';

/**
 * The lists and objects that a local action has changed and that have not been sent. An agent that
 * sends its old data again leaves them as the user has them. Any other value of the agent's wins.
 */
export class LocalChanges implements EditGuard {
  private readonly unsent = new Map<string, {path: Path; agentValue: Json}>();

  private constructor(private readonly surface: SurfaceModel) {}

  static of(surface: SurfaceModel): LocalChanges {
    return (surface.edits.guard ??= new LocalChanges(surface)) as LocalChanges;
  }

  /** Replaces a value. `move` says where the entry with a key is now, or nothing if it has gone. */
  replace(path: Path, value: Data, move: (key: Segment) => Segment | undefined): void {
    const pointer = toPointer(path);
    const change = this.unsent.get(pointer) ?? {path, agentValue: this.asAgentKnows(path)};
    const moved = (place: Path): Path | undefined => {
      if (!startsWith(place, path)) return place;
      const key = place.length > path.length ? move(place[path.length]) : undefined;
      return key === undefined ? undefined : place.with(path.length, key);
    };
    const edits = this.editsWithin(path).flatMap(({outdates, ...edit}): Edit | Edit[] => {
      const place = moved(edit.path);
      const paths = outdates?.paths.map(moved).filter(other => !!other);
      return place ? {...edit, path: place, ...(paths && {outdates: {...outdates!, paths}})} : [];
    });
    this.write(path, value, edits);

    const changes = [...this.unsent.values()];
    this.unsent.clear();
    for (const {path: before, agentValue} of changes) {
      const after = moved(before);
      if (after) this.unsent.set(toPointer(after), {path: after, agentValue});
    }
    this.unsent.set(pointer, change);
  }

  protect(findPaths: () => readonly Path[], write: () => void): void {
    const written = this.unsent.size ? findPaths() : [];
    const saved = [...this.unsent.values()]
      .filter(({path}) => written.some(other => startsWith(path, other)))
      .sort((a, b) => a.path.length - b.path.length)
      .map(change => ({
        ...change,
        value: toJson(this.surface.data.get(change.path)),
        edits: this.editsWithin(change.path),
      }));
    write();

    const restored: Path[] = [];
    for (const {path, agentValue, value, edits} of saved) {
      if (restored.some(outer => startsWith(path, outer))) continue;
      // A list in a row that the agent has removed must not bring the row back.
      const hasPlace = !!this.surface.data.containerAt(path, path.length - 1);
      const now = this.asAgentKnows(path, false);
      if (hasPlace && (now === null || sameJson(now, agentValue))) {
        tolerate(() => this.write(path, toData(value), edits));
        restored.push(path);
      } else {
        this.unsent.delete(toPointer(path));
      }
    }
  }

  markSent(paths: readonly Path[]): void {
    for (const [pointer, {path}] of this.unsent)
      if (paths.some(other => startsWith(path, other))) this.unsent.delete(pointer);
  }

  private write(path: Path, value: Data, kept: readonly Edit[]): void {
    const {data, edits} = this.surface;
    data.set(path, value);
    for (const edit of this.editsWithin(path)) edits.forget(edit);
    for (const edit of kept) edits.restore(edit);
  }

  private editsWithin(path: Path): Edit[] {
    return this.surface.edits.all().filter(edit => startsWith(edit.path, path));
  }

  /** A value without what the user has entered in it, and without changes to the lists in it. */
  private asAgentKnows(path: Path, undoesLists = true): Json {
    const {data} = this.surface;
    const copy = new DataModel(data.rules, data.limits);
    copy.set(['value'], toData(toJson(data.get(path))));
    const entered = this.editsWithin(path).filter(edit => !edit.sent);
    const inner = [...this.unsent.values()].filter(
      change => undoesLists && startsWith(change.path, path),
    );
    for (const {path: place, agentValue} of [...entered, ...inner]) {
      const inCopy = ['value', ...place.slice(path.length)];
      if (agentValue === undefined) copy.delete(inCopy);
      else tolerate(() => copy.set(inCopy, toData(agentValue)));
    }
    return toJson(copy.get(['value']));
  }
}

import {existsSync} from 'node:fs';
import {rename} from 'node:fs/promises';
import {join} from 'node:path';
import type {Database} from '../data/schema';
import {Versions} from '../dataset/versions';
import {ImportError} from './import-error';
import type {History} from './merging/merge';
import type {ImportList, ImportRecord} from './preview';
import type {Built, Earlier} from './read-sales';

/** The light half of an import: what is stored, listed and undone. */
export class Imports {
  readonly #versions: Versions;

  constructor(db: Database) {
    this.#versions = new Versions(db);
  }

  /** Copies the latest imported version into a job's folder, unless it is there. */
  async earlier(folder: string): Promise<Earlier | undefined> {
    const [latest] = await this.#versions.chain<unknown, History>();
    if (!latest?.history) return undefined;
    const path = join(folder, `${latest.id}.parquet`);
    if (!existsSync(path)) {
      await this.#versions.copy(latest.id, `${path}.part`);
      await rename(`${path}.part`, path);
    }
    return {...latest.history, id: latest.id, path};
  }

  /** Stores a version, and then puts it in use in one step, unless `signal` has aborted. */
  async store(
    {path, dataset, history, previous, record: figures}: Built,
    about: {name: string; by?: string},
    signal?: AbortSignal,
  ): Promise<ImportRecord> {
    const record = {...figures, ...about, at: new Date().toISOString()};
    const id = await this.#versions.add(path, dataset, {previous, record, history});
    const stored = !signal?.aborted && (await this.#versions.use(id, previous));
    await this.#versions.prune(stored ? undefined : id);
    if (stored) return {...record, id};
    signal?.throwIfAborted();
    throw changed();
  }

  async list(): Promise<ImportList> {
    const chain = await this.#versions.chain<Omit<ImportRecord, 'id'>, History>();
    return {
      imports: chain.map(({id, record}) => ({...record!, id})),
      canUndo: chain.length === 1 || Boolean(chain[1]?.history),
      generated: !(await this.#versions.currentId()),
    };
  }

  /** Goes back to the sales before the newest import, which `id` must be, and deletes its rows. */
  async undo(id: string): Promise<void> {
    const {imports, canUndo, generated} = await this.list();
    if (!canUndo || imports[0].id !== id) throw changed();
    if (!(await this.#versions.use(imports.at(1)?.id, id))) throw changed();
    if (generated) await this.#versions.setAside(true);
    await this.#versions.prune(id);
  }

  /** Answers from the generated sales, or again from the imported ones, which are kept meanwhile. */
  useGenerated(on: boolean): Promise<void> {
    return this.#versions.setAside(on);
  }
}

function changed(): ImportError {
  return new ImportError('changed', 'The stored sales have changed meanwhile. Try again.');
}

import {mkdtemp, readdir, rm, stat} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import pLimit, {type LimitFunction} from 'p-limit';

const prefix = 'rizzcharts-upload-';
const idleMs = 10 * 60_000;
const abandonedMs = 24 * 3_600_000;

interface Folder {
  readonly inTurn: LimitFunction;
  path?: string;
  usedAt: number;
}

/** A temporary folder for each upload. It outlasts a preview, so that the next one is quicker. */
export class WorkFolders {
  readonly #folders = new Map<string, Folder>();

  /** Runs `work` in an upload's folder, after any other work there. */
  use<Result>(id: string, work: (path: string) => Promise<Result>): Promise<Result> {
    const folder = this.#folders.get(id) ?? {inTurn: pLimit(1), usedAt: 0};
    this.#folders.set(id, folder);
    folder.usedAt = Date.now();
    return folder.inTurn(async () => work((folder.path ??= await mkdtemp(join(tmpdir(), prefix)))));
  }

  /** Deletes an upload's folder once the work in it has ended. */
  async remove(id: string): Promise<void> {
    const folder = this.#folders.get(id);
    await folder?.inTurn(async () => {
      if (folder.path) await rm(folder.path, {recursive: true, force: true});
      folder.path = undefined;
      if (!folder.inTurn.pendingCount) this.#folders.delete(id);
    });
  }

  async removeAll(): Promise<void> {
    await Promise.all([...this.#folders.keys()].map(id => this.remove(id)));
  }

  /** Deletes the folders that are no longer used, also those of an agent that was killed. */
  async removeUnused(): Promise<void> {
    for (const [id, {usedAt}] of this.#folders) {
      if (usedAt < Date.now() - idleMs) await this.remove(id);
    }
    for (const name of (await readdir(tmpdir())).filter(name => name.startsWith(prefix))) {
      const path = join(tmpdir(), name);
      const stats = await stat(path).catch(() => undefined);
      if (stats && stats.mtimeMs < Date.now() - abandonedMs) {
        await rm(path, {recursive: true, force: true});
      }
    }
  }
}

import {existsSync} from 'node:fs';
import {open, rename, type FileHandle} from 'node:fs/promises';
import {join} from 'node:path';
import pLimit from 'p-limit';
import type {Database} from '../data/schema';
import {Versions} from '../dataset/versions';
import {Imports} from '../import/imports';
import type {ImportChoices} from '../import/preview';
import {leftOutFile} from '../import/read-sales';
import type {Log} from '../log';
import type {Outcome, Progress} from './messages';
import {readInChild, type Read} from './read-in-child';
import {UploadStore, type Upload} from './upload-store';
import {WorkFolders} from './work-folders';

/** How many files a replica reads at once. Each takes a core, and up to a gigabyte. */
const mostAtOnce = 2;
const sweepMs = 5 * 60_000;

/** A request to read an upload. */
export interface Job {
  readonly upload: Upload;
  readonly choices: ImportChoices;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Takes uploaded files through preview and import. A job needs nothing from an earlier one. */
export class Uploads {
  readonly store: UploadStore;
  readonly imports: Imports;
  readonly versions: Versions;
  readonly #folders = new WorkFolders();
  readonly #inTurn = pLimit(mostAtOnce);
  readonly #timer: NodeJS.Timeout;
  #sweeping = Promise.resolve();

  constructor(
    db: Database,
    private readonly log: Log,
  ) {
    this.store = new UploadStore(db);
    this.imports = new Imports(db);
    this.versions = new Versions(db);
    this.#timer = setInterval(() => this.#sweep(), sweepMs).unref();
    this.#sweep();
  }

  preview(job: Job): Promise<Outcome> {
    return this.#read(job, false, async ({preview}) => ({preview}));
  }

  /** Opens a CSV file of all the rows that would be left out. */
  leftOut(job: Job): Promise<FileHandle> {
    return this.#read(job, false, (_read, folder) => open(leftOutFile(folder)));
  }

  /** Puts the file's sales in use, unless a question is open. */
  async import(job: Job, about: {name: string; by?: string}): Promise<Outcome> {
    const outcome = await this.#read(job, true, async ({preview, built}): Promise<Outcome> => {
      if (!built) return {preview};
      job.onProgress?.({step: 'storing'});
      return {preview, record: await this.imports.store(built, about, job.signal)};
    });
    // The import stands even if its file has to wait for the sweep.
    if (outcome.record) await this.discard(job.upload).catch(error => this.#logSweep(error));
    return outcome;
  }

  async discard({id}: Upload): Promise<void> {
    await this.store.remove(id);
    await this.#folders.remove(id);
  }

  /** Waits for the jobs under way, and deletes their files. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#sweeping;
    await this.#folders.removeAll();
  }

  #read<Result>(
    {upload, choices, signal, onProgress = () => undefined}: Job,
    build: boolean,
    finish: (read: Read, folder: string) => Promise<Result>,
  ): Promise<Result> {
    if (this.#inTurn.activeCount >= mostAtOnce) onProgress({step: 'waiting'});
    return this.#folders.use(upload.id, folder =>
      this.#inTurn(async () => {
        signal.throwIfAborted();
        onProgress({step: 'opening', rows: 0, fraction: 0});
        const file = join(folder, 'upload');
        if (!existsSync(file)) {
          await this.store.copy(upload, `${file}.part`, signal);
          await rename(`${file}.part`, file);
        }
        const job = {file, folder, choices, earlier: await this.imports.earlier(folder)};
        return finish(await readInChild({job, build}, onProgress, signal), folder);
      }),
    );
  }

  #sweep(): void {
    this.#sweeping = this.#sweeping
      .then(() => this.store.removeExpired())
      .then(() => this.#folders.removeUnused())
      .catch(error => this.#logSweep(error));
  }

  #logSweep(error: unknown): void {
    this.log('upload_cleanup_failed', {error});
  }
}

import {randomUUID} from 'node:crypto';
import {createReadStream} from 'node:fs';
import {writeFile} from 'node:fs/promises';
import type {Database} from '../data/schema';
import type {Dataset} from './dataset';

/** Small enough that writing one part never holds up another writer. */
const partBytes = 1 << 20;

/**
 * The imported sales. A version is a Parquet file that never changes, kept in the database so that
 * every replica can get it. One pointer says which is in use; with none, generated sales are.
 */
export class Versions {
  constructor(private readonly db: Database) {}

  /** The id of the version in use, if any. */
  async currentId(): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('sales_in_use')
      .select('version')
      .executeTakeFirstOrThrow();
    return row.version ?? undefined;
  }

  /** Moves the pointer, unless someone else has moved it from `from`. Says whether it did. */
  async use(id: string | undefined, from: string | undefined): Promise<boolean> {
    const {numUpdatedRows} = await this.db
      .updateTable('sales_in_use')
      .set({version: id ?? null})
      .where('version', from ? '=' : 'is', from ?? null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Stores a Parquet file as a new version, and gives its id. */
  async add(file: string, dataset: Dataset): Promise<string> {
    const id = randomUUID();
    await this.db
      .insertInto('sales_versions')
      .values({id, dataset: JSON.stringify(dataset), created_at: Date.now()})
      .execute();
    let number = 0;
    for await (const bytes of createReadStream(file, {highWaterMark: partBytes})) {
      await this.db
        .insertInto('sales_parts')
        .values({version: id, number: number++, bytes})
        .execute();
    }
    return id;
  }

  /** Writes a version's Parquet file to a path, and gives its description. */
  async copy(id: string, path: string): Promise<Dataset> {
    const {dataset} = await this.db
      .selectFrom('sales_versions')
      .select('dataset')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await writeFile(path, this.#parts(id));
    return JSON.parse(dataset);
  }

  async *#parts(version: string): AsyncGenerator<Buffer> {
    for (let number = 0; ; number++) {
      const part = await this.db
        .selectFrom('sales_parts')
        .select('bytes')
        .where(eb => eb.and({version, number}))
        .executeTakeFirst();
      if (!part) return;
      yield part.bytes;
    }
  }
}

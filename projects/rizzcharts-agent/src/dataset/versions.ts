import {randomUUID} from 'node:crypto';
import {createReadStream} from 'node:fs';
import {writeFile} from 'node:fs/promises';
import type {Database} from '../data/schema';
import type {Dataset} from './dataset';

/** Small enough that writing one part never holds up another writer. */
const partBytes = 1 << 20;

/** How many imports can be undone in a row. Older versions lose their files. */
const mostUndos = 5;

/** Long enough for any version to be stored and put in use. */
const storingMs = 3_600_000;

/** Where a version comes from, as the importer describes it. */
export interface Origin<Record = unknown, History = unknown> {
  /** The version that it follows. */
  readonly previous?: string;
  readonly record?: Record;
  /** Absent once the version has lost its file. */
  readonly history?: History;
}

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

  /** Makes a version the latest and uses it, unless another than `from` is. Says whether it did. */
  async use(id: string | undefined, from: string | undefined): Promise<boolean> {
    const {numUpdatedRows} = await this.db
      .updateTable('sales_in_use')
      .set({version: id ?? null, latest: id ?? null})
      .where('latest', from ? '=' : 'is', from ?? null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Puts generated sales in use, or the latest version again. */
  async setAside(aside: boolean): Promise<void> {
    await this.db
      .updateTable('sales_in_use')
      .set(eb => ({version: aside ? null : eb.ref('latest')}))
      .execute();
  }

  /** The latest version, and each that it follows. */
  async chain<Record, History>(): Promise<(Origin<Record, History> & {id: string})[]> {
    const rows = await this.db
      .selectFrom(['sales_versions', 'sales_in_use'])
      .select(['id', 'previous', 'record', 'history', 'latest'])
      .execute();
    const byId = new Map(rows.map(row => [row.id, row]));
    const chain = [];
    for (let row = byId.get(rows[0]?.latest ?? ''); row; row = byId.get(row.previous ?? '')) {
      const [record, history] = [row.record, row.history].map(t => (t ? JSON.parse(t) : undefined));
      chain.push({id: row.id, record, history});
    }
    return chain;
  }

  /** Deletes what nothing can reach: a `dropped` version, any left half stored, and old files. */
  async prune(dropped = ''): Promise<void> {
    const chain = await this.chain();
    await this.db
      .deleteFrom('sales_versions')
      .where('id', 'not in', ['', ...chain.map(({id}) => id)])
      .where(eb => eb('id', '=', dropped).or('created_at', '<', Date.now() - storingMs))
      .execute();
    for (const {id} of chain.slice(mostUndos + 1).filter(({history}) => history)) {
      await this.db.deleteFrom('sales_parts').where('version', '=', id).execute();
      const emptied = {dataset: '', history: null};
      await this.db.updateTable('sales_versions').set(emptied).where('id', '=', id).execute();
    }
  }

  /** Stores a Parquet file as a new version, and gives its id. */
  async add(file: string, dataset: Dataset, origin: Origin = {}): Promise<string> {
    const id = randomUUID();
    await this.db
      .insertInto('sales_versions')
      .values({
        id,
        dataset: JSON.stringify(dataset),
        previous: origin.previous,
        record: JSON.stringify(origin.record),
        history: JSON.stringify(origin.history),
        created_at: Date.now(),
      })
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

import {join} from 'node:path';
import type {ScratchDatabase} from '../../data/test-support/databases';
import {Engine} from '../../dataset/engine';
import {Versions} from '../../dataset/versions';

/** Selects from the sales in use, as a replica would get them. The rows are sorted. */
export async function storedRows(scratch: ScratchDatabase, selection: string) {
  const versions = new Versions(await scratch.open());
  const path = join(scratch.folder, 'stored.parquet');
  await versions.copy((await versions.currentId())!, path);
  const engine = await Engine.onFile(path);
  return engine.rows(`select ${selection} from sales order by all`).finally(() => engine.close());
}

import {randomUUID} from 'node:crypto';
import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import pg from 'pg';
import {importSales, type ImportOptions} from '../../import/import-sales';
import {openDatabase, type Database} from '../index';

const POSTGRES_URL = process.env['TEST_DATABASE_URL'];

export type Engine = 'SQLite' | 'PostgreSQL';

/** SQLite, and PostgreSQL too if `TEST_DATABASE_URL` names a server that may be written to. */
export const ENGINES: Engine[] = POSTGRES_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/** An empty database and a folder of its own. */
export class ScratchDatabase {
  private readonly opened: Database[] = [];
  private readonly name = `rizzcharts_${randomUUID().replaceAll('-', '')}`;
  folder = '';
  url = '';

  private constructor(private readonly engine: Engine) {}

  static async create(engine: Engine) {
    const scratch = new ScratchDatabase(engine);
    scratch.folder = await mkdtemp(join(tmpdir(), 'rizzcharts-'));
    scratch.url = join(scratch.folder, 'sales.sqlite');
    if (engine === 'PostgreSQL') {
      await administer(`create database ${scratch.name}`);
      scratch.url = Object.assign(new URL(POSTGRES_URL!), {pathname: scratch.name}).href;
    }
    return scratch;
  }

  /** Opens it as one more replica would. Unless asked to, it generates no sales. */
  async open() {
    const db = await openDatabase(this.url);
    this.opened.push(db);
    return db;
  }

  async write(content: string | Uint8Array) {
    const path = join(this.folder, `${randomUUID()}.csv`);
    await writeFile(path, content);
    return path;
  }

  async import(content: string | Uint8Array, options?: ImportOptions) {
    return importSales(this.opened[0] ?? (await this.open()), await this.write(content));
  }

  async remove() {
    await Promise.all(this.opened.map(db => db.destroy()));
    if (this.engine === 'PostgreSQL') await administer(`drop database ${this.name} with (force)`);
    await rm(this.folder, {recursive: true});
  }
}

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

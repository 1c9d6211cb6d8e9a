import {randomUUID} from 'node:crypto';
import {mkdtemp, rm, writeFile} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import pg from 'pg';
import {Imports} from '../../import/imports';
import type {ImportChoices} from '../../import/preview';
import {buildSales, previewSales} from '../../import/read-sales';
import {describePreview, describeQuestions} from '../../import/report';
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

  async imports() {
    return new Imports(this.opened[0] ?? (await this.open()));
  }

  async job(content: string | Uint8Array, choices?: ImportChoices) {
    const folder = await mkdtemp(join(this.folder, 'job-'));
    const earlier = await (await this.imports()).earlier(folder);
    return {file: await this.write(content), folder, choices, earlier};
  }

  async preview(content: string | Uint8Array, choices?: ImportChoices) {
    return previewSales(await this.job(content, choices));
  }

  /** Imports a file, or throws what the command would ask. */
  async import(content: string | Uint8Array, choices?: ImportChoices) {
    const {preview, built} = await buildSales(await this.job(content, choices));
    if (!built) throw new Error(`${describePreview(preview)}\n${describeQuestions(preview)}`);
    const record = await (await this.imports()).store(built, {name: 'sales.csv'});
    return {...preview, ...record, leftOut: preview.leftOut, dataset: built.dataset};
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

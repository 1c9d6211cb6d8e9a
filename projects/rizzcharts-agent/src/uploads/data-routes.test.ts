import {once} from 'node:events';
import {mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync} from 'node:fs';
import {request} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, describe, expect, it, onTestFinished, vi} from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import {readConfig} from '../config';
import {ENGINES, ScratchDatabase, type Engine} from '../data/test-support/databases';
import {importLimits} from '../import/preview';
import {startServer} from '../server/start-server';
import {mockProvider} from '../test-support/mock-provider';
import {TestClient} from '../test-support/test-client';
import {DataCaller} from './test-support/data-caller';

const sales = `Date,Store,E-mail,Status,Currency,Amount,Profit
2026-03-01,Quay,kim@example.com,paid,EUR,1200.50,200
2026-03-02,Mill,lee@example.com,paid,EUR,800,100
2026-03-03,Mill,lee@example.com,cancelled,EUR,5000,900
`;
const later = 'Date,Store,Currency,Amount\n2026-04-01,Quay,EUR,1000\n';
const many = `Date,Store,Currency,Amount\n${'2026-03-01,Quay,EUR,1\n'.repeat(300_000)}`;

const tokenOf = (user: string) => `the-test-token-of-user-${user}`;
const AGENT_TOKENS = ['ana', 'ben', 'cy'].map(user => `${user}:${tokenOf(user)}`).join();

const temporary = mkdtempSync(join(tmpdir(), 'rizzcharts-'));
vi.stubEnv('TMPDIR', temporary);
afterAll(() => rmSync(temporary, {recursive: true}));
const workFolders = () => readdirSync(temporary).filter(name => name.includes('-upload-'));

/** Two replicas, and a caller whose requests go to each in turn. */
async function start(env: NodeJS.ProcessEnv = {}, engine: Engine = 'SQLite') {
  const scratch = await ScratchDatabase.create(engine);
  const config = readConfig({PORT: '0', DATABASE_URL: scratch.url, ...env});
  const events: string[] = [];
  const log = (event: string) => void events.push(event);
  const servers = [await startServer(config, {log}), await startServer(config, {log})];
  const urls = servers.map(({url}) => url);
  onTestFinished(async () => {
    await Promise.all(servers.map(server => server.close(0)));
    await scratch.remove();
    expect(workFolders()).toEqual([]);
    expect(events.filter(event => event.endsWith('failed'))).toEqual([]);
  });
  return {
    urls,
    db: await scratch.open(),
    caller: new DataCaller(urls),
    as: (user: string) => new DataCaller(urls, {Authorization: `Bearer ${tokenOf(user)}`}),
    ask: async (replica: number) =>
      (await new TestClient(urls[replica], {version: null}).ask('Give me an overview')).text,
  };
}

describe.each(ENGINES)('two replicas on %s', engine => {
  it('preview a file, follow a correction, and change nothing until it is imported', async () => {
    const {caller, ask, db} = await start({}, engine);
    const upload = await caller.upload(sales);

    const {preview} = await caller.outcome('preview', {upload});
    expect(preview).toMatchObject({total: '2000.5', currency: 'EUR', rows: 2, questions: []});
    expect(preview.columns.find(({name}) => name === 'E-mail')?.role).toBe('personal');
    const choices = {roles: {Profit: 'amount'}};
    expect((await caller.outcome('preview', {upload, choices})).preview.total).toBe('300');
    expect(await (await caller.send('POST', 'left-out', {upload})).text()).toContain('cancelled');
    expect(await caller.status()).toMatchObject({generated: true, mayChange: true});

    const {record} = await caller.outcome('imports', {upload, name: '売上.csv'});
    expect(record).toMatchObject({name: '売上.csv', total: '2000.5'});
    expect(await caller.status()).toMatchObject({generated: false, rows: 2});
    for (const replica of [0, 1]) expect(await ask(replica)).toMatch(/€2,00[01]/);
    expect(await db.selectFrom('upload_parts').selectAll().execute()).toEqual([]);
  });

  it('undo the newest import only, and switch to the generated sales and back', async () => {
    const {caller} = await start({}, engine);
    const generated = await caller.status();
    const first = await caller.import(sales);
    const afterFirst = await caller.status();
    const second = await caller.import(later);
    expect((await caller.list()).imports.map(({id}) => id)).toEqual([second.id, first.id]);
    expect((await caller.status()).version).not.toBe(afterFirst.version);

    expect((await caller.send('DELETE', `imports/${first.id}`)).status).toBe(409);
    expect((await caller.send('DELETE', `imports/${second.id}`)).status).toBe(204);
    expect((await caller.send('DELETE', `imports/${second.id}`)).status).toBe(409);
    expect(await caller.status()).toEqual(afterFirst);

    await caller.send('PUT', 'generated', {generated: true});
    expect(await caller.status()).toEqual(generated);
    await caller.send('PUT', 'generated', {generated: false});
    expect(await caller.status()).toEqual(afterFirst);
  });

  it('answer while they import, and store nothing once the caller has hung up', async () => {
    const {caller, urls, ask} = await start({}, engine);
    const before = await ask(1);
    const upload = await caller.upload(many);

    const steps = [];
    for await (const event of caller.events('imports', {upload, name: 'many.csv'})) {
      steps.push('progress' in event ? event.progress.step : event);
      if (steps.at(-1) !== 'reading') continue;
      const [answer, ...health] = await Promise.all([
        ask(1),
        ...urls.map(async url => (await fetch(`${url}/health`)).status),
      ]);
      expect([answer, health]).toEqual([before, [200, 200]]);
      break;
    }
    expect(steps.at(-1)).toBe('reading');

    // Each replica takes a preview only once the import there has ended.
    for (const url of urls) {
      const {preview} = await new DataCaller([url]).outcome('preview', {upload});
      expect(preview.total).toBe('300000');
    }
    expect(await caller.list()).toMatchObject({imports: [], generated: true});
  });
});

describe('an import', () => {
  it('is not made while a question is open', async () => {
    const {caller} = await start();
    const upload = await caller.upload('Date,Currency,Amount\n01/02/2026,USD,5\n');
    const {preview, record} = await caller.outcome('imports', {upload, name: 'a.csv'});
    expect(preview.questions.map(({code}) => code)).toEqual(['date_order']);
    expect(record).toBeUndefined();

    const choices = {dates: 'dmy'};
    const answered = await caller.outcome('imports', {upload, choices, name: 'a.csv'});
    expect(answered.record?.days?.from).toBe('2026-02-01');
  });

  it('waits its turn while two files are being read', async () => {
    const caller = new DataCaller((await start()).urls.slice(1));
    const uploads = [await caller.upload(many), await caller.upload(many)];
    const last = await caller.upload(later);
    const running = uploads.map(upload => caller.events('preview', {upload}));
    for (const events of running) await events.next();

    const waiting = caller.events('imports', {upload: last, name: 'later.csv'});
    expect((await waiting.next()).value).toEqual({progress: {step: 'waiting'}});
    for (const events of running) await events.return();
    let end;
    for await (const event of waiting) end = event;
    expect(end).toMatchObject({outcome: {record: {total: '1000'}}});
  });

  it('gives a model’s provider nothing from a column or a row that is left out', async () => {
    const model = await mockProvider('openai', [
      {tool: 'query_sales', input: {by: ['store']}},
      {text: 'Quay leads.'},
    ]);
    const {caller, ask} = await start(model.env);
    await caller.import(`${sales}2026-03-03,Pier,lee@example.com,cancelled,EUR,1,1\n`);
    await ask(0);

    const sent = JSON.stringify(model.requests.map(({body}) => body));
    expect(sent).toMatch(/Quay.*1,?20[01]/);
    expect(sent).not.toMatch(/example\.com|E-mail|Pier/i);
  });

  it('names what is wrong with a file or a request', async () => {
    const {caller} = await start();
    const empty = await caller.upload('');
    await expect(caller.outcome('preview', {upload: empty})).rejects.toThrow('empty');

    const upload = await caller.upload(sales);
    const unknownColumn = {upload, choices: {roles: {Nothing: 'amount'}}};
    await expect(caller.outcome('preview', unknownColumn)).rejects.toThrow('bad_choice');
    for (const body of [undefined, {upload, choices: {dates: 'soon'}}, {upload, name: 'a\0b'}]) {
      expect((await caller.send('POST', 'imports', body)).status).toBe(400);
    }
  });
});

describe('an upload', () => {
  it.each([
    ['announces', {'Content-Length': 1001}, ''],
    ['turns out', {}, 'x'.repeat(1001)],
  ])('that %s to be over the limit is refused before it ends', async (_, headers, sent) => {
    const {caller, urls, db} = await start({MAX_UPLOAD_BYTES: '1000'});
    const sending = request(`${urls[0]}/agent/data/uploads`, {method: 'POST', headers});
    sending.flushHeaders();
    sending.write(sent);
    const [response] = await once(sending, 'response');
    expect(response.statusCode).toBe(413);
    expect(String(await response.toArray())).toContain('limit of 1000 bytes');
    sending.destroy();

    expect(await db.selectFrom('uploads').selectAll().execute()).toEqual([]);
    expect(await caller.upload('x'.repeat(1000))).toBeTypeOf('string');
  });

  it('that would unzip to more than the limit is refused', async () => {
    const {caller} = await start();
    const workbook = await writeExcelFile([['Date', 'Amount']]).toBuffer();
    // The unzipped size of the first entry, in the zip's directory.
    const size = workbook.indexOf('PK\x01\x02') + 24;
    workbook.writeUInt32LE(importLimits.unzippedBytes + 1, size);
    const upload = await caller.upload(new Blob([new Uint8Array(workbook)]));
    await expect(caller.outcome('preview', {upload})).rejects.toThrow('too_large_unzipped');
  });

  it('is deleted if its sender breaks off', async () => {
    const {urls, db} = await start();
    const stored = () => db.selectFrom('uploads').selectAll().execute();
    const sending = request(`${urls[0]}/agent/data/uploads`, {method: 'POST'});
    sending.on('error', () => undefined).write(sales);
    await expect.poll(stored, {timeout: 30_000}).toHaveLength(1);
    sending.destroy();
    await expect.poll(stored, {timeout: 30_000}).toEqual([]);
  });

  it('is stored encrypted, for its sender alone, until it is discarded', async () => {
    const {as, db} = await start({AGENT_TOKENS, DATA_EDITORS: 'ana,ben'});
    const uploads = [await as('ana').upload(sales), await as('ana').upload(sales)];
    const parts = await db.selectFrom('upload_parts').selectAll().execute();
    expect(parts[0].bytes).not.toEqual(parts[1].bytes);
    expect(JSON.stringify(parts)).not.toContain(uploads[0]);

    const [upload] = uploads;
    expect((await as('ben').send('POST', 'preview', {upload})).status).toBe(410);
    await as('ana').outcome('preview', {upload});
    expect(workFolders()).toHaveLength(1);
    await as('ana').send('POST', 'discard', {upload});
    expect(workFolders()).toEqual([]);
    expect((await as('ana').send('POST', 'preview', {upload})).status).toBe(410);
  });

  it('makes room for a caller’s fourth', async () => {
    const {caller, db} = await start();
    for (let count = 0; count < 4; count++) await caller.upload(sales);
    expect(await db.selectFrom('uploads').selectAll().execute()).toHaveLength(3);
  });

  it('is cleared away later if its agent was killed', async () => {
    const scratch = await ScratchDatabase.create('SQLite');
    onTestFinished(() => scratch.remove());
    const db = await scratch.open();
    await db.insertInto('uploads').values({id: 'old', caller: 'local', created_at: 1}).execute();
    mkdirSync(join(temporary, 'rizzcharts-upload-old'));
    utimesSync(join(temporary, 'rizzcharts-upload-old'), 1, 1);

    const config = readConfig({PORT: '0', DATABASE_URL: scratch.url});
    await (await startServer(config, {log: () => undefined})).close(0);
    expect(await db.selectFrom('uploads').selectAll().execute()).toEqual([]);
    expect(workFolders()).toEqual([]);
  });
});

describe('with sign-in', () => {
  const changes = [
    ...['uploads', 'preview', 'left-out', 'discard', 'imports'].map(path => ['POST', path]),
    ['DELETE', 'imports/1'],
    ['PUT', 'generated'],
  ];
  const statusesFor = async (caller: DataCaller) =>
    new Set(
      await Promise.all(changes.map(async ([how, path]) => (await caller.send(how, path)).status)),
    );

  it('nobody may change data by default', async () => {
    const {as, caller} = await start({AGENT_TOKENS});
    expect(await statusesFor(as('ana'))).toEqual(new Set([403]));
    expect(await statusesFor(caller)).toEqual(new Set([401]));
    for (const path of ['', 'imports']) expect((await caller.send('GET', path)).status).toBe(401);
  });

  it('the editors may, and the others see what they did', async () => {
    const {as} = await start({AGENT_TOKENS, DATA_EDITORS: 'ana'});
    await as('ana').import(sales);
    expect(await statusesFor(as('cy'))).toEqual(new Set([403]));
    expect(await as('cy').status()).toMatchObject({generated: false, mayChange: false});
    expect((await as('cy').list()).imports).toMatchObject([{by: 'ana'}]);
  });

  it('an editor who has no token stops the start', () => {
    expect(() => readConfig({AGENT_TOKENS, DATA_EDITORS: 'anna'})).toThrow(/DATA_EDITORS.*anna/);
    expect(() => readConfig({DATA_EDITORS: 'ana'})).toThrow(/DATA_EDITORS.*AGENT_TOKENS/);
  });

  it('a foreign page and a caller past the rate limit are refused', async () => {
    const {urls} = await start({REQUESTS_PER_MINUTE: '1'});
    const foreign = new DataCaller(urls, {Origin: 'https://other.example'});
    expect(await statusesFor(foreign)).toEqual(new Set([403]));

    const caller = new DataCaller(urls.slice(1));
    await caller.upload(sales);
    expect(await statusesFor(caller)).toEqual(new Set([429]));
  });
});

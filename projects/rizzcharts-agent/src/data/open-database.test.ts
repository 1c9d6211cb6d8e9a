import {execFile} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {createServer, type AddressInfo} from 'node:net';
import {join} from 'node:path';
import {TLSSocket} from 'node:tls';
import {promisify} from 'node:util';
import {sql} from 'kysely';
import {describe, expect, it, onTestFinished} from 'vitest';
import {openDatabase} from './index';
import {ENGINES} from './test-support/databases';
import {scratchForTest} from './test-support/scratch-for-test';

describe.each(ENGINES)('opening %s', engine => {
  it('migrates once when three processes start together', async () => {
    const scratch = await scratchForTest(engine);
    const script = `
      const {openDatabase} = await import(${JSON.stringify(import.meta.url.replace('.test', ''))});
      await (await openDatabase(process.argv[1])).destroy();`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script, scratch.url];
    await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));

    const db = await scratch.open();
    expect(await db.selectFrom('sales_in_use').selectAll().execute()).toHaveLength(1);
  }, 180_000);
});

describe('database URLs', () => {
  it('takes a sqlite: path, and makes its folder', async () => {
    const file = join((await scratchForTest()).folder, 'new', 'sales.db');
    await (await openDatabase(`sqlite:${file}`)).destroy();
    expect(existsSync(file)).toBe(true);
  });

  it.each([':memory:', 'sqlite::memory:'])('keeps %s off the disk', async url => {
    const db = await openDatabase(url);
    const {rows} = await sql`select file from pragma_database_list where name = 'main'`.execute(db);
    await db.destroy();
    expect(rows).toEqual([{file: ''}]);
  });

  it('verifies the certificate under sslmode=require, as the docs say', async () => {
    const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout -';
    const {stdout: pem} = await promisify(execFile)('openssl', selfSigned.split(' '));
    // PostgreSQL answers a request for TLS with an S, and then shakes hands.
    const server = createServer(socket =>
      socket.once('data', () => {
        socket.write('S');
        new TLSSocket(socket, {isServer: true, key: pem, cert: pem}).on('error', () => undefined);
      }),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const {port} = server.address() as AddressInfo;

    await expect(
      openDatabase(`postgres://ada@127.0.0.1:${port}/sales?sslmode=require`),
    ).rejects.toThrow(/self.signed certificate/);
  });

  it('refuses another kind of database without repeating its password', async () => {
    await expect(openDatabase('mysql://ada:secret@localhost/sales')).rejects.toThrow(
      /^The database URL must be postgres:\/\/…, the path of a SQLite file or :memory:\.$/,
    );
  });
});

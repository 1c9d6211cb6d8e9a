import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll} from 'vitest';
import {readConfig} from '../config';
import {createLog} from '../log';
import {startServer, type RunningServer} from '../server/start-server';

/** The date in every test: so early in a year that the current period has hardly any sales. */
export const today = '2027-01-02';

export interface TestServer extends RunningServer {
  readonly databaseFile: string;
  readonly logs: string[];
}

/** Gives a function that starts real servers on loopback, each on its own database. */
export function useServers() {
  const directory = mkdtempSync(join(tmpdir(), 'rizzcharts-'));
  const open = new Set<RunningServer>();
  let copies = 0;

  afterAll(async () => {
    await Promise.all([...open].map(server => server.close(0)));
    rmSync(directory, {recursive: true});
  });

  return async (
    env: NodeJS.ProcessEnv = {},
    todayIn: (zone?: string) => string = () => today,
  ): Promise<TestServer> => {
    const databaseFile = env['DATABASE_URL'] ?? join(directory, `${++copies}.sqlite`);
    const config = readConfig({PORT: '0', DATABASE_URL: databaseFile, ...env});
    const logs: string[] = [];
    const log = createLog(config.secrets, line => logs.push(line));
    const server = await startServer(config, {log, today: todayIn});
    open.add(server);
    const close = (graceMs?: number) => (open.delete(server), server.close(graceMs));
    return {url: server.url, close, databaseFile, logs};
  };
}

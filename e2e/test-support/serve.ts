import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {createServer, type AddressInfo} from 'node:net';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Serves the production dashboard from the real agent, on a new database. It builds the dashboard,
 * unless `DASHBOARD_DIR` names a build.
 */
export default async function serve() {
  const folder = mkdtempSync(join(tmpdir(), 'rizzcharts-'));
  const DASHBOARD_DIR = process.env['DASHBOARD_DIR'] ?? build(join(folder, 'dashboard'));
  const DATABASE_URL = join(folder, 'sales.sqlite');
  const {url, stop} = await startAgent({DASHBOARD_DIR, DATABASE_URL});
  Object.assign(process.env, {E2E_URL: url, E2E_DATABASE: DATABASE_URL, DASHBOARD_DIR});

  return async () => {
    await stop();
    rmSync(folder, {recursive: true});
  };
}

/** Starts the real agent on a free port. */
export async function startAgent(env: Record<string, string>) {
  const PORT = String(await freePort());
  // Empty variables win over a developer's .env, which may name a paid model or a Maps key.
  const unset = {MODEL: '', AGENT_TOKENS: '', PUBLIC_URL: '', HOST: '', GOOGLE_MAPS_API_KEY: ''};
  const agent = spawn(process.execPath, ['--import=tsx', 'projects/rizzcharts-agent/src/main.ts'], {
    cwd,
    env: {...process.env, ...unset, DATA_EDITORS: '', ...env, PORT},
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(agent, 'exit');

  const url = `http://127.0.0.1:${PORT}`;
  while (!(await fetch(url).catch(() => undefined))) {
    if (agent.exitCode !== null) throw new Error(`The agent ended with code ${agent.exitCode}.`);
    await sleep(200);
  }
  const stop = async () => {
    agent.kill();
    // A test may have left it frozen.
    if (process.platform !== 'win32') agent.kill('SIGCONT');
    await ended;
  };
  return {url, stop, signal: (name: NodeJS.Signals) => agent.kill(name)};
}

function build(folder: string) {
  const command = ['node_modules/@angular/cli/bin/ng.js', 'build', 'rizzcharts'];
  execFileSync(process.execPath, [...command, '--output-path', folder], {cwd, stdio: 'inherit'});
  return join(folder, 'browser');
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const {port} = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

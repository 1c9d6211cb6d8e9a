import type {Page} from '@playwright/test';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {request} from 'node:http';
import {createServer} from 'node:https';
import type {AddressInfo} from 'node:net';
import {ScratchDatabase} from '../../projects/rizzcharts-agent/src/data/test-support/databases';
import {Dashboard, deleteWork, test as base} from './dashboard';
import {startAgent} from './serve';

export const tokenOf = (user: string) => `the-test-token-of-user-${user}`;
const users = ['ana', 'ben'];
const AGENT_TOKENS = users.map(user => `${user}:${tokenOf(user)}`).join();

interface Team {
  readonly url: string;
  /** An agent's own address, without the proxy. */
  readonly agentUrl: string;
  stop(): Promise<unknown>;
}

/** One agent with sign-in, on the suite's SQLite database. */
async function startAlone(): Promise<Team> {
  const agent = await startAgent({AGENT_TOKENS, DATABASE_URL: process.env['E2E_DATABASE']!});
  return {...agent, agentUrl: agent.url};
}

/** Two replicas on PostgreSQL, which take turns behind a TLS proxy. */
async function startReplicas(): Promise<Team> {
  const database = await ScratchDatabase.create('PostgreSQL');
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout -';
  const pem = execFileSync('openssl', selfSigned.split(' '), {stdio: 'pipe'});
  let requests = 0;
  const proxy = createServer({key: pem, cert: pem}, (incoming, outgoing) => {
    const {method, headers, url} = incoming;
    const onward = request(replicas[requests++ % 2].url + url, {method, headers}, answer =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
    outgoing.on('close', () => outgoing.writableEnded || onward.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const url = `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = {AGENT_TOKENS, DATABASE_URL: database.url, PUBLIC_URL: url};
  const replicas = await Promise.all([startAgent(env), startAgent(env)]);
  const stop = async () => {
    proxy.close().closeAllConnections();
    await Promise.all(replicas.map(replica => replica.stop()));
    await database.remove();
  };
  return {url, agentUrl: replicas[0].url, stop};
}

/** Fills in the sign-in page that is open. */
export async function signIn(page: Page, user: string) {
  await page.getByLabel(/token|トークン/i).fill(tokenOf(user));
  await page.keyboard.press('Enter');
  await page.waitForURL(url => url.pathname !== '/sign-in');
}

/** Signs in, and waits for what the canvas shows. */
export async function enter(app: Dashboard, user = 'ana') {
  await app.page.goto('/sign-in');
  await signIn(app.page, user);
  await app.shown();
}

/** Runs on a deployment with sign-in: on two replicas if `TEST_DATABASE_URL` is set. */
export const test = base.extend<{otherDevice: Dashboard}, {team: Team}>({
  team: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here.
    async ({}, use) => {
      const team = await (process.env['TEST_DATABASE_URL'] ? startReplicas() : startAlone());
      await use(team);
      await team.stop();
    },
    {scope: 'worker', timeout: 180_000},
  ],
  ignoreHTTPSErrors: true,
  baseURL: async ({team}, use) => {
    for (const user of users) await deleteWork(team.agentUrl, tokenOf(user));
    await use(team.url);
  },
  otherDevice: async ({browser, baseURL}, use) => {
    const context = await browser.newContext({baseURL, ignoreHTTPSErrors: true});
    await use(new Dashboard(await context.newPage()));
    await context.close();
  },
});

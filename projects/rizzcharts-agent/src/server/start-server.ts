import {once} from 'node:events';
import type {Server} from 'node:http';
import type {AddressInfo} from 'node:net';
import type {Config} from '../config';
import {ConversationStore, openDatabase, startUpkeep, TrackedTaskStore} from '../data';
import {todayIn} from '../data/days';
import {SalesSource} from '../dataset/sales-source';
import type {Log} from '../log';
import {languageModel} from '../turn/language-model';
import {SalesAgent} from '../turn/sales-agent';
import {Uploads} from '../uploads/uploads';
import {agentCard} from './agent-card';
import {createApp} from './app';
import {SalesExecutor} from './executor';
import {SalesRequestHandler} from './request-handler';

/** A server that is listening. */
export interface RunningServer {
  readonly url: string;
  /** Takes no more requests, lets answers finish for `graceMs`, and closes the database. */
  close(graceMs?: number): Promise<void>;
}

/** What a server is given beside its configuration. */
export interface ServerOptions {
  readonly log: Log;
  /** The date as `YYYY-MM-DD`. By default the clock's, in the zone or in UTC. */
  readonly today?: (timeZone?: string) => string;
}

/** How long a finished answer may take to reach its client, or the database, during shutdown. */
const lingerMs = 2000;

/** Opens the database and serves the agent, with the dashboard if one is configured. */
export async function startServer(
  config: Config,
  {log, today = todayIn}: ServerOptions,
): Promise<RunningServer> {
  const db = await openDatabase(config.databaseUrl);
  const sales = new SalesSource(db, today);
  const uploads = new Uploads(db, log);
  try {
    const tasks = new TrackedTaskStore(db);
    const agent = new SalesAgent({
      sales,
      conversations: new ConversationStore(db, {maxTurns: config.historyTurns}),
      model: config.model && languageModel(config.model),
      timeoutMs: config.modelTimeoutMs,
      today,
      log,
    });
    const executor = new SalesExecutor(agent, tasks, log);
    const requestHandler = new SalesRequestHandler(agentCard('/', config), tasks, executor);
    const app = createApp({config, requestHandler, db, log, sales, uploads});
    // So that the first question does not wait for them.
    await sales.current();
    const server = app.listen(config.port, config.host);
    // Node's five minutes would cut off a large upload on a slow line.
    server.requestTimeout = 30 * 60_000;
    await once(server, 'listening');
    const stopUpkeep = startUpkeep(db, {onError: error => log('upkeep_failed', {error})});

    return {
      url: urlOf(server),
      async close(graceMs = 8000) {
        await stopListening(server, executor.drain(graceMs));
        await tasks.allEnded(lingerMs);
        await stopUpkeep();
        await uploads.close();
        await sales.close();
        await db.destroy();
      },
    };
  } catch (error) {
    await uploads.close();
    await sales.close();
    await db.destroy();
    throw error;
  }
}

function urlOf(server: Server): string {
  const {address, family, port} = server.address() as AddressInfo;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

async function stopListening(server: Server, drained: Promise<void>): Promise<void> {
  const closed = once(server.close(), 'close');
  // A kept-alive connection would stay open after its answer, and could bring another request.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  await drained;
  const deadline = setTimeout(() => server.closeAllConnections(), lingerMs);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

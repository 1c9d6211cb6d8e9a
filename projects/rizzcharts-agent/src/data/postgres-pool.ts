import pg from 'pg';

const connectMs = 5000;
/** How long a connection is in use before we ask whether the server is still there. */
const doubtMs = 2000;

/**
 * A pool whose queries fail when the server stops answering. A time limit on queries would fail slow
 * ones too, so a new connection tells a frozen server from a busy one.
 */
export function postgresPool(connectionString: string): pg.Pool {
  const options = {
    connectionString,
    connectionTimeoutMillis: connectMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool(options);
  const watches = new Map<pg.PoolClient, NodeJS.Timeout>();
  let probe: Promise<boolean> | undefined;

  const check = async (client: pg.PoolClient): Promise<void> => {
    const watch = watches.get(client);
    const isAlive = await (probe ??= answers(options).finally(() => (probe = undefined)));
    if (isAlive || watches.get(client) !== watch) return;
    client.connection.stream.destroy(new Error('PostgreSQL has stopped answering.'));
  };

  // A lost connection fails its own query and is replaced. Unheard, it would end the process.
  return pool
    .on('error', () => undefined)
    .on('connect', client => client.on('error', () => undefined))
    .on('acquire', client => watches.set(client, setInterval(check, doubtMs, client).unref()))
    .on('release', (_error, client) => {
      clearInterval(watches.get(client));
      watches.delete(client);
    });
}

async function answers(options: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client({...options, query_timeout: connectMs}).on('error', () => undefined);
  try {
    await client.connect();
    await client.query('select 1');
    return true;
  } catch (error) {
    // A refusal, such as for too many connections, is an answer too.
    return error instanceof pg.DatabaseError;
  } finally {
    void client.end();
  }
}

import {
  ScratchDatabase,
  type Engine,
} from '../../projects/rizzcharts-agent/src/data/test-support/databases';
import {test as base} from './dashboard';
import {startAgent} from './serve';

type Agent = Awaited<ReturnType<typeof startAgent>>;

/** For a test that needs other sales or settings than the suite's: an agent on a database of its own. */
export const test = base.extend<{
  engine: Engine;
  database: ScratchDatabase;
  start: (env?: Record<string, string>) => Promise<Agent>;
}>({
  engine: ['SQLite', {option: true}],
  database: async ({engine}, use) => {
    const database = await ScratchDatabase.create(engine);
    await use(database);
    await database.remove();
  },
  start: async ({database, context}, use) => {
    let agent: Agent | undefined;
    await use(async env => (agent = await startAgent({DATABASE_URL: database.url, ...env})));
    // A page that outlived its agent would log its failed requests.
    for (const page of context.pages()) await page.close();
    await agent?.stop();
  },
});

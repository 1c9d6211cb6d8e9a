// `npm run bench:agent`: the built import command and server on large files. It runs on SQLite, and
// on PostgreSQL too if TEST_DATABASE_URL is set. docs/sales-data.md gives the method.
import {cpus, loadavg} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {ENGINES, ScratchDatabase, type Engine} from '../src/data/test-support/databases';
import {startAgentProcess} from '../src/test-support/agent-process';
import {writeOrders} from './export-files';
import {measureAnswers} from './measure-answers';
import {measureImport, measureImportOf} from './measure-import';

const server = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const asked = process.argv.slice(2).map(Number);
const sizes = asked.length ? asked : [1_000_000, 10_000_000];
const crowd = 100;

async function onNewDatabase(
  engine: Engine,
  measure: (scratch: ScratchDatabase) => Promise<void>,
): Promise<void> {
  const scratch = await ScratchDatabase.create(engine);
  await measure(scratch).finally(() => scratch.remove());
}

async function measureOrders(scratch: ScratchDatabase, rows: number): Promise<void> {
  const file = join(scratch.folder, 'orders.csv');
  await writeOrders(file, rows);
  await measureImportOf(scratch, file);
  const agent = await startAgentProcess([server], {DATABASE_URL: scratch.url});
  await measureAnswers(agent.url, rows === sizes[0] ? crowd : undefined).finally(() =>
    agent.stop('SIGTERM'),
  );
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
for (const engine of ENGINES) {
  for (const rows of sizes) {
    console.log(`${engine}, sales of 8 columns`);
    await onNewDatabase(engine, scratch => measureImport(scratch, rows));
    console.log(`${engine}, order lines of 14 columns`);
    await onNewDatabase(engine, scratch => measureOrders(scratch, rows));
  }
}

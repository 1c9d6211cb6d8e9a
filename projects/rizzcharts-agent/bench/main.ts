// `npm run bench:agent`: the built import command and server on a million rows. It runs on SQLite,
// and on PostgreSQL too if TEST_DATABASE_URL is set. docs/sales-data.md gives the method.
import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import {cpus, loadavg} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import {TaskState} from '@a2a-js/sdk';
import {SalesQueries} from '../src/data';
import {ENGINES, ScratchDatabase} from '../src/data/test-support/databases';
import {startAgentProcess} from '../src/test-support/agent-process';
import {TestClient} from '../src/test-support/test-client';
import {writeExport} from './sales-export';

const ROWS = 1_000_000;
const ROUNDS = 10;
const CONVERSATIONS = 100;
const QUESTIONS = [
  'Show sales by category for Q3 2025',
  'and Q2?',
  'Were there any outlier stores in the West in 2025?',
  'How is revenue trending year over year in 2025?',
  'Give me an overview of 2025',
];

/** Makes a process print its own resource usage as it ends. */
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

function built(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => whole(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}

async function measureImport(scratch: ScratchDatabase, rows: number): Promise<void> {
  const file = join(scratch.folder, 'sales.csv');
  const cents = await writeExport(file, rows);
  const start = performance.now();
  const {stdout} = await promisify(execFile)(
    process.execPath,
    ['--import', REPORT_USAGE, built('import'), file],
    {env: {...process.env, DATABASE_URL: scratch.url}},
  );
  const seconds = (performance.now() - start) / 1000;
  assert.equal((await new SalesQueries(await scratch.open()).trend()).totalCents, cents);

  const usage = JSON.parse(stdout.slice(stdout.lastIndexOf('{'))) as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(
    `  Import of ${whole(rows)} rows: ${whole(rows / seconds)} rows/s (${seconds.toFixed(1)} s, ` +
      `${cpuSeconds.toFixed(1)} s of its own CPU), peak memory ${whole(usage.maxRSS / 1024)} MB`,
  );
}

/** Asks every question in one new conversation, and returns the time to each answer's end. */
async function converse(url: string): Promise<number[]> {
  const client = new TestClient(url);
  await client.a2a;
  const times: number[] = [];
  for (const question of QUESTIONS) {
    const start = performance.now();
    const answer = await client.ask(question);
    times.push(performance.now() - start);
    assert.equal(answer.state, TaskState.TASK_STATE_COMPLETED, answer.text);
    assert.ok(answer.components.length, `No view for "${question}": ${answer.text}`);
  }
  return times;
}

async function measureAnswers(url: string): Promise<void> {
  console.log(`  First answer after the start: ${whole((await converse(url))[0])} ms`);
  const alone: number[] = [];
  for (let round = 0; round < ROUNDS; round++) alone.push(...(await converse(url)));
  console.log(`  ${alone.length} answers, one at a time: ${spread(alone)}`);

  const start = performance.now();
  const results = await Promise.allSettled(
    Array.from({length: CONVERSATIONS}, () => converse(url)),
  );
  const seconds = (performance.now() - start) / 1000;
  const times = results.flatMap(result => (result.status === 'fulfilled' ? result.value : []));
  const errors = results.filter(result => result.status === 'rejected');
  console.log(
    `  ${CONVERSATIONS} conversations at once: ${errors.length} errors, ` +
      `${whole(times.length / seconds)} answers/s, ${spread(times)}`,
  );
  if (errors.length) throw errors[0].reason;
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
for (const engine of ENGINES) {
  console.log(engine);
  // The smaller import shows whether memory grows with the file.
  for (const rows of [ROWS / 4, ROWS]) {
    const scratch = await ScratchDatabase.create(engine);
    try {
      await measureImport(scratch, rows);
      if (rows < ROWS) continue;
      const agent = await startAgentProcess([built('main')], {DATABASE_URL: scratch.url});
      await measureAnswers(agent.url).finally(() => agent.stop('SIGTERM'));
    } finally {
      await scratch.remove();
    }
  }
}

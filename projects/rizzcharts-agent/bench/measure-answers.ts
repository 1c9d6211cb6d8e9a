import assert from 'node:assert/strict';
import {TaskState} from '@a2a-js/sdk';
import {TestClient} from '../src/test-support/test-client';
import {analysisCatalog} from '../src/views/query-chips';

const questions = [
  'Give me an overview',
  'Show sales by category for Q3 2025',
  'and Q2?',
  'Were there any outlier stores in the West in 2025?',
  'Monthly revenue in 2025',
  'Top 10 products by profit in 2025',
  'Orders by store in 2025',
  'Margin by region and category in 2024',
  'Average order value by channel in December 2025',
  'Which stores grew the most in 2025?',
  'Best store in each region in 2025',
  'Weekly units in Texas in 2025',
  'How did Chicago Loop do in 2025?',
  'Sales by year, all time',
  'Compare Q2 2025 and Q3 2025',
  'Profit excluding Electronics in 2025',
  'Monthly sales by channel in 2025',
  'Sales by weekday in 2025',
  'Sales on Black Friday 2025',
  'Worst 5 cities by margin in H1 2025',
];
const rounds = 5;

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}

/** Asks questions in one new conversation, and gives the time to each answer's end. */
async function converse(url: string, asked: readonly string[]): Promise<number[]> {
  const client = new TestClient(url, {catalog: analysisCatalog});
  await client.a2a;
  const times: number[] = [];
  for (const question of asked) {
    const start = performance.now();
    const answer = await client.ask(question);
    times.push(performance.now() - start);
    assert.equal(answer.state, TaskState.TASK_STATE_COMPLETED, answer.text);
    assert.ok(answer.data?.title, `No view for "${question}": ${answer.text}`);
  }
  return times;
}

/** Times varied questions one at a time, and then, if `crowd` is given, that many users at once. */
export async function measureAnswers(url: string, crowd?: number): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(...(await converse(url, questions)));
  console.log(`  ${times.length} answers, one at a time: ${spread(times)}`);
  if (!crowd) return;

  const start = performance.now();
  const users = Array.from({length: crowd}, () => converse(url, questions.slice(0, 5)));
  const together = (await Promise.all(users)).flat();
  const rate = Math.round((1000 * together.length) / (performance.now() - start));
  console.log(`  ${crowd} conversations at once: ${rate} answers/s, ${spread(together)}`);
}

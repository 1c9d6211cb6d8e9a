import {gzipSync} from 'node:zlib';
import type {workloads} from '../page/workloads';
import type {Sample} from './lab';

type Workload = keyof typeof workloads;

/** One row of the comparison. */
export interface Measure {
  readonly title: string;
  /** How many times better than the best peer we aim to be. */
  readonly goal?: number;
  /** Where the peers have no such work, or no goal compares us with them. */
  readonly oursOnly?: boolean;
  /** Tells our page to create every row. */
  readonly hash?: string;
  take(sample: Sample): Promise<number>;
}

async function setUp(
  {page}: Sample,
  workload: Workload,
  count = 0,
): Promise<() => Promise<number | undefined>> {
  await page.waitForFunction('window.contender');
  await page.evaluate(
    `workloads.${workload}(${count}).then(async run => { window.run = run; await nextFrame(); })`,
  );
  return () => page.evaluate<number | undefined>('run()');
}

const time =
  (workload: Workload, count: number) =>
  async (sample: Sample): Promise<number> => {
    const run = await setUp(sample, workload, count);
    await sample.heap();
    let times = 1;
    const total = await sample.mainThreadTime(async () => (times = (await run()) ?? 1));
    return total / times;
  };

async function heap(sample: Sample): Promise<number> {
  const run = await setUp(sample, 'mount', 1000);
  const before = await sample.heap();
  await run();
  return ((await sample.heap()) - before) / 1e6;
}

async function keystroke(sample: Sample): Promise<number> {
  const {page} = sample;
  const text = 'twenty keystrokes in';
  await (
    await setUp(sample, 'mountWithField', 10_000)
  )();
  await page.getByLabel('Your Name').focus();
  const total = await sample.mainThreadTime(async () => {
    for (const key of text) {
      await page.keyboard.press(key);
      await page.evaluate('nextFrame()');
    }
  });
  if ((await page.getByLabel('Your Name').inputValue()) !== text)
    throw new Error('Keystrokes were lost.');
  return total / text.length;
}

async function scrolling(sample: Sample): Promise<number> {
  const {page} = sample;
  await (
    await setUp(sample, 'mount', 10_000)
  )();
  // A fast wheel, then the scroll bar dragged to the end.
  const longest = await sample.longestTask(() =>
    page.evaluate(`(async () => {
      for (let step = 0; step < 100; step++) { scrollBy(0, 200); await nextFrame(); }
      for (let step = 1; step <= 20; step++) { scrollTo(0, document.body.scrollHeight * step / 20); await nextFrame(); await nextFrame(); }
    })()`),
  );
  await page.getByText('Item 9999').waitFor();
  return longest;
}

/** The gzip size of every script that the page fetched to show the booking form, in kB. */
export async function formSize(sample: Sample): Promise<number> {
  const {page} = sample;
  await (
    await setUp(sample, 'form')
  )();
  await page.locator('input').nth(1).waitFor();
  const urls = await page.evaluate<string[]>(
    'performance.getEntriesByType("resource").map(entry => entry.name)',
  );
  const scripts = [...new Set(urls)].filter(url => url.endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async url => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

export const measures: Record<string, Measure> = {
  first100: {title: 'First screen of 100 rows, ms', goal: 2, take: time('firstScreen', 100)},
  deferred100: {
    title: 'The rest of those 100 rows, when idle, ms',
    oursOnly: true,
    take: time('deferred', 100),
  },
  first1000: {title: 'First screen of 1,000 rows, ms', goal: 10, take: time('firstScreen', 1000)},
  first10000: {
    title: 'First screen of 10,000 rows, ms',
    goal: 30,
    take: time('firstScreen', 10_000),
  },
  later100: {
    title: 'First screen of 100 rows, after another surface, ms',
    goal: 2,
    take: time('laterScreen', 100),
  },
  later1000: {
    title: 'First screen of 1,000 rows, after another surface, ms',
    goal: 10,
    take: time('laterScreen', 1000),
  },
  everyRow: {
    title: '1,000 rows, every row created, ms',
    goal: 1.2,
    hash: '#every-row',
    take: time('everyRow', 1000),
  },
  cell1000: {title: 'One cell in 1,000 rows, ms', goal: 5, take: time('cell', 1000)},
  cell10000: {title: 'One cell in 10,000 rows, ms', goal: 30, take: time('cell', 10_000)},
  model: {
    title: '1,000 rows sent again with one value changed, ms',
    goal: 5,
    take: time('model', 1000),
  },
  streamed: {
    title: '1,000 components streamed, a frame each, ms',
    goal: 2,
    take: time('streamed', 1000),
  },
  burst: {title: '1,000 components in one burst, ms', goal: 3, take: time('burst', 1000)},
  heap: {title: 'Heap for 1,000 rows, MB', goal: 4, take: heap},
  keystroke: {title: 'A keystroke beside 10,000 rows, ms', oursOnly: true, take: keystroke},
  scrolling: {
    title: 'Longest task while scrolling 10,000 rows, ms',
    oursOnly: true,
    take: scrolling,
  },
  size: {title: 'JavaScript for the booking form, kB gzip', goal: 1, take: formSize},
};

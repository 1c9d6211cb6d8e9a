// Times each feature at two sizes, and prints a Markdown table.
import {execSync} from 'node:child_process';
import {cpus} from 'node:os';
import {resolve} from 'node:path';
import {parseArgs} from 'node:util';
import serveDashboard from '../../e2e/test-support/serve';
import {startScriptServer} from '../../projects/a2ui-renderer/transport/test-support/server/script-server';
import {scenarios} from '../features/scenarios/all';
import type {Step} from '../features/scenario';
import {bundleDriver} from './build';
import {Lab, type Sample} from './lab';
import {figure, median, printRow, summary} from './statistics';

/** The samples of each step, by its title. */
type Samples = Map<string, number[]>;

const {values: options} = parseArgs({
  options: {
    runs: {type: 'string', default: '3'},
    only: {type: 'string', default: [...Object.keys(scenarios), 'dashboard'].join()},
    'skip-build': {type: 'boolean', default: false},
  },
});
const runs = Number(options.runs);
const keys = options.only.split(',').filter(key => key !== 'dashboard');
const hasDashboard = options.only.split(',').includes('dashboard');
const dashboardFolder = resolve('dist/rizzcharts');

for (const key of keys) {
  if (!(key in scenarios))
    throw new Error(`--only takes dashboard, ${Object.keys(scenarios).join(', ')}; not ${key}.`);
}
if (!options['skip-build']) {
  if (keys.length) execSync('npx ng build features', {stdio: 'inherit'});
  if (hasDashboard)
    execSync(`npx ng build rizzcharts --output-path "${dashboardFolder}"`, {
      cwd: '..',
      stdio: 'inherit',
    });
}

const driver = await bundleDriver('features/driver.ts');
const scriptServer = await startScriptServer();
const lab = await Lab.open();
try {
  console.log(`Chromium ${lab.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  if (keys.length)
    printRow(['Feature', 'Work', 'Size', 'ms', 'At ten times the size, ms', 'Growth'], true);
  for (const key of keys) await measureScenario(key);
  if (hasDashboard) await measureDashboard();
} finally {
  await lab.close();
  scriptServer.close(() => undefined);
}

async function measureScenario(key: string): Promise<void> {
  const {title, size, unit} = scenarios[key];
  const [small, large]: Samples[] = [new Map(), new Map()];
  for (let run = 0; run < runs; run++) {
    await lab.sample('features/', driver, sample => play(sample, key, size, small));
    await lab.sample('features/', driver, sample => play(sample, key, size * 10, large));
  }
  [...small].forEach(([work, times], index) => {
    const largeTimes = large.get(work)!;
    const [feature, amount] = index ? ['', ''] : [title, `${figure(size)} ${unit}`];
    printRow([
      feature,
      work,
      amount,
      summary(times),
      summary(largeTimes),
      `${figure(median(largeTimes) / median(times))}×`,
    ]);
  });
}

async function play(sample: Sample, key: string, size: number, samples: Samples): Promise<void> {
  const {page} = sample;
  await page.waitForFunction('window.host');
  await page.evaluate(`driver.start('${key}', ${size}, '${scriptServer.url}')`);
  for (let step; (step = await page.evaluate<Step | undefined>('driver.next()'));) {
    // The garbage of the set-up is not the step's.
    await sample.heap();
    const time = await sample.mainThreadTime(() => page.evaluate('driver.run()'));
    record(samples, step.title, time / step.times);
  }
}

/** Opens RizzCharts with an empty cache, from the real agent, until its first answer is drawn. */
async function measureDashboard(): Promise<void> {
  process.env['DASHBOARD_DIR'] = resolve(dashboardFolder, 'browser');
  // The agent starts in another folder, where this relative path leads nowhere.
  delete process.env['TSX_TSCONFIG_PATH'];
  const stop = await serveDashboard();
  const samples: Samples = new Map();
  try {
    for (let run = 0; run < runs; run++) {
      await lab.sample(process.env['E2E_URL']!, '', async sample => {
        const {page} = sample;
        // `waitForFunction` needs `eval`, which the dashboard's policy forbids.
        const shownAt = await page.evaluate(async () => {
          while (!document.querySelector('.a2ui-marks path, a2ui-pie-chart path')) {
            if (performance.now() > 60_000) throw new Error('The dashboard drew no chart.');
            await new Promise(requestAnimationFrame);
          }
          return performance.now();
        });
        record(samples, 'First chart drawn, ms after navigation', shownAt);
        record(samples, 'Main thread until then, ms', (await sample.metric('TaskDuration')) * 1000);

        const {paint, files} = await page.evaluate(() => ({
          paint: performance.getEntriesByName('first-contentful-paint')[0].startTime,
          files: ['navigation', 'resource'].flatMap(type =>
            performance
              .getEntriesByType(type)
              .map(entry => entry.toJSON() as PerformanceResourceTiming),
          ),
        }));
        const kilobytes = (some: typeof files): number =>
          some.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
        record(samples, 'First contentful paint, ms after navigation', paint);
        record(samples, 'Downloaded, kB compressed', kilobytes(files));
        record(
          samples,
          'Of that, JavaScript',
          kilobytes(files.filter(({name}) => name.endsWith('.js'))),
        );
      });
    }
  } finally {
    await stop();
  }
  console.log();
  printRow(["The dashboard's first load", 'Median'], true);
  for (const [title, values] of samples) printRow([title, summary(values)]);
}

function record(samples: Samples, title: string, value: number): void {
  samples.set(title, [...(samples.get(title) ?? []), value]);
}

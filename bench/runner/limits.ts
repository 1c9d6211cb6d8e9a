// Times input over the limits, and large input below them, and prints Markdown tables.
import {execSync} from 'node:child_process';
import {cpus} from 'node:os';
import {parseArgs} from 'node:util';
import {oversized} from '../../projects/a2ui-renderer/tests/safety/test-support/oversized';
import {heavy} from '../limits/heavy';
import {bundleDriver} from './build';
import {Lab, type Sample} from './lab';
import {figure, median, printRow} from './statistics';

const {values: options} = parseArgs({
  options: {
    runs: {type: 'string', default: '3'},
    only: {type: 'string', default: ''},
    'skip-build': {type: 'boolean', default: false},
  },
});
const namesIn = (inputs: object): string[] =>
  Object.keys(inputs).filter(name => new RegExp(options.only).test(name));

if (!options['skip-build']) execSync('npx ng build features', {stdio: 'inherit'});
const driver = await bundleDriver('limits/driver.ts');
const lab = await Lab.open();
try {
  console.log(`Chromium ${lab.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  printRow(['Over a limit', 'Until the error, ms'], true);
  for (const name of namesIn(oversized)) await measureRefusal(name);
  console.log();
  printRow(['Below the limits', 'Number', 'ms', 'Against a quarter', 'Longest task, ms'], true);
  for (const name of namesIn(heavy)) await measureDrawing(name);
} finally {
  await lab.close();
}

async function measureRefusal(name: string): Promise<void> {
  const waits = await repeat(name, undefined, ({page}) =>
    page.evaluate(`driver.refuse(${JSON.stringify(name)})`),
  );
  printRow([name, figure(median(waits))]);
}

async function measureDrawing(name: string): Promise<void> {
  const {size} = heavy[name];
  const tasks: number[] = [];
  const draw = async (sample: Sample): Promise<number> => {
    let total = 0;
    const work = (): Promise<unknown> => sample.page.evaluate('driver.draw()');
    tasks.push(await sample.longestTask(async () => (total = await sample.mainThreadTime(work))));
    return total;
  };
  const quarter = median(await repeat(name, size / 4, draw));
  tasks.length = 0;
  const whole = await repeat(name, size, draw);
  const growth = `${figure(median(whole) / quarter)}×`;
  printRow([
    name,
    size.toLocaleString('en-US'),
    figure(median(whole)),
    growth,
    figure(median(tasks)),
  ]);
}

/** Takes each run's sample in a new page, where the input is ready to be sent. */
async function repeat(
  name: string,
  size: number | undefined,
  measure: (sample: Sample) => Promise<number>,
): Promise<number[]> {
  const values: number[] = [];
  for (let run = 0; run < Number(options.runs); run++) {
    await lab.sample('features/', driver, async sample => {
      await sample.page.waitForFunction('window.host');
      await sample.page.evaluate(`driver.prepare(${JSON.stringify(name)}, ${size})`);
      // The garbage of the set-up is not the input's.
      await sample.heap();
      values.push(await measure(sample));
    });
  }
  return values;
}

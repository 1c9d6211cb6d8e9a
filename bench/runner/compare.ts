// Measures every contender on the same work, in turns, and prints a Markdown table.
import {cpus} from 'node:os';
import {parseArgs} from 'node:util';
import {buildContender, bundleDriver} from './build';
import {Lab} from './lab';
import {measures} from './measures';
import {figure, median, printRow, summary} from './statistics';

const peers = ['react', 'lit', 'angular'];

const {values: options} = parseArgs({
  options: {
    runs: {type: 'string', default: '5'},
    only: {type: 'string', default: Object.keys(measures).join()},
    contenders: {type: 'string', default: ['ours', ...peers, 'by-hand'].join()},
    'skip-build': {type: 'boolean', default: false},
  },
});
const contenders = options.contenders.split(',');

if (!options['skip-build']) for (const name of contenders) await buildContender(name);
const driver = await bundleDriver('page/workloads.ts');
const lab = await Lab.open();

console.log(`Chromium ${lab.browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
printRow(['Work', ...contenders, 'Against the best peer', 'Goal'], true);

for (const key of options.only.split(',')) {
  const {title, goal, oursOnly, hash = '', take} = measures[key];
  const samples = new Map(contenders.map(name => [name, [] as number[]]));
  const bestPeer = (): number =>
    Math.min(
      ...peers.flatMap(name => (samples.get(name)?.length ? median(samples.get(name)!) : [])),
    );

  for (let run = 0; run < Number(options.runs); run++) {
    for (const [name, values] of samples) {
      // A peer that is far behind the best one, and slow to measure, runs once.
      const isOutOfRace = values[0] > 1000 && values[0] > bestPeer() * 2;
      if ((oursOnly && name !== 'ours') || isOutOfRace) continue;
      values.push(await lab.sample(`${name}/${hash}`, driver, take));
    }
  }

  const ratio = bestPeer() / median(samples.get('ours') ?? []);
  const cells = [...samples.values()].map(values => (values.length ? summary(values) : ''));
  printRow([
    title,
    ...cells,
    Number.isFinite(ratio) ? `${figure(ratio)}×` : '',
    goal ? `${goal}×` : '',
  ]);
}
await lab.close();

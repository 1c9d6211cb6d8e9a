// Fails if the booking form's first paint takes more JavaScript than its budget. It needs the built
// library, and none of the other renderers.
import {buildContender, bundleDriver} from './build';
import {Lab} from './lab';
import {formSize} from './measures';

const budget = 158;

await buildContender('ours');
const lab = await Lab.open();
const size = await lab
  .sample('ours/', await bundleDriver('page/workloads.ts'), formSize)
  .finally(() => lab.close());

console.log(`The booking form takes ${size.toFixed(1)} kB gzip, of a budget of ${budget}.`);
if (size > budget) process.exitCode = 1;

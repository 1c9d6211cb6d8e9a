// `npm test`: the main suites in turn, after getting what they need.
import {spawnSync} from 'node:child_process';
import {ensureBrowser} from './browser';

const env = {...process.env, CHROME_BIN: ensureBrowser()};

for (const script of ['generate', 'test:node', 'test:browser', 'test:harnesses', 'test:e2e']) {
  const {status} = spawnSync(`npm run ${script}`, {shell: true, stdio: 'inherit', env});
  if (status !== 0) process.exit(status ?? 1);
}

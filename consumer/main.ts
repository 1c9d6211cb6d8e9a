// `npm run test:consumer`: takes the library as a new team would, in a fresh app outside this folder.
import {execSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {parseArgs} from 'node:util';
import {packageFolder} from '../tools/package/entry-points';
import {buildFullApp, buildPlainApp} from './builds';
import {FreshApp} from './fresh-app';

const {values: options} = parseArgs({
  options: {
    angular: {type: 'string', default: '21'},
    // Installs the last commit through git, and not the package in dist/.
    git: {type: 'boolean', default: false},
    keep: {type: 'boolean', default: false},
  },
});

function pack(destination: string): string {
  const name = execSync(`npm pack --silent --pack-destination "${destination}"`, {
    cwd: packageFolder,
    encoding: 'utf8',
  });
  return join(destination, name.trim());
}

const folder = mkdtempSync(join(tmpdir(), 'a2ui-consumer-'));
try {
  const library = options.git ? `git+${pathToFileURL('.')}` : pack(folder);
  const app = new FreshApp(folder, Number(options.angular));
  buildPlainApp(app, library);
  buildFullApp(app);
  execSync('playwright test --config consumer', {
    stdio: 'inherit',
    env: {...process.env, CONSUMER_APP: app.folder, CONSUMER_NODE: app.node},
  });
} finally {
  if (options.keep) console.log(`The app is in ${folder}.`);
  else rmSync(folder, {recursive: true, force: true});
}

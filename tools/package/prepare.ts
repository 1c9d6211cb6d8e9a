// npm runs this after an install here, and also when it packs this repository for another project,
// as for `npm install git+https://…`. Only packing needs the library built.
import {execSync} from 'node:child_process';
import {realpathSync} from 'node:fs';

const {npm_command: command = '', npm_config_local_prefix: project = '.'} = process.env;
const isPacking =
  ['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync('.');

if (isPacking) execSync('npm run build', {stdio: 'inherit'});

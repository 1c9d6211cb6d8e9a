// Adds to the built library what ng-packagr cannot: the schematics, the command, and files from the root.
import {copyFileSync, existsSync} from 'node:fs';
import {buildCommand} from './build-command';
import {buildSchematics} from './build-schematics';
import {packageFolder} from './entry-points';

await buildSchematics(`${packageFolder}/schematics`);
await buildCommand(`${packageFolder}/bin`);
for (const name of ['README.md', 'LICENSE', 'CHANGELOG.md'].filter(existsSync)) {
  copyFileSync(name, `${packageFolder}/${name}`);
}

import assert from 'node:assert/strict';
import {cpSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import agent from '../projects/rizzcharts-agent/package.json';
import {entryPointPeers} from '../projects/a2ui-renderer/schematics/ng-add/entry-point-peers';
import type {FreshApp} from './fresh-app';

const {material, ...features} = entryPointPeers;

/** A zoneless production build in `dist/zoneless`, with what `ng add` set up and no more. */
export function buildPlainApp(app: FreshApp, library: string): void {
  const before = installedPackages(app);
  // Given a git URL, `ng add` would install with scripts off, and so build nothing.
  app.run(`npm install "${library}"`);
  app.run('npx ng add a2ui-renderer');

  const unwanted = [...Object.values(features).flat(), ...Object.keys(agent.dependencies)].filter(
    name => !material.includes(name) && !before.includes(name),
  );
  const surplus = installedPackages(app).filter(name => unwanted.includes(name));
  assert.deepEqual(surplus, [], 'It installed packages that a form does not need.');
  assert.match(app.read('node_modules/a2ui-renderer/LICENSE'), /Apache License/);

  cpSync('consumer/app', join(app.folder, 'src/app'), {recursive: true});
  app.run('npx ng build --output-path dist/zoneless');
}

/**
 * A build with zone.js and every entry point in `dist/zone`. It is a development build, because
 * only those check hydration.
 */
export function buildFullApp(app: FreshApp): void {
  const setUp = (): string[] => ['angular.json', 'src/app/app.config.ts'].map(f => app.read(f));
  const first = setUp();
  app.run(`npx ng add a2ui-renderer --features ${Object.keys(features).join(' ')}`);
  assert.deepEqual(setUp(), first, 'A second ng add changed the app.');

  app.run('npm install zone.js');
  app.write(
    'src/app/app.config.ts',
    `import {provideZoneChangeDetection} from '@angular/core';\n` +
      app
        .read('src/app/app.config.ts')
        .replace('provideZonelessChangeDetection(),', '')
        .replace('providers: [', '$&provideZoneChangeDetection(),'),
  );
  cpSync('consumer/full-app', join(app.folder, 'src/app'), {recursive: true});
  app.write('src/app/examples.ts', `export const examples: unknown[] = ${officialExamples()};`);
  app.run('npx ng build -c development --polyfills zone.js --output-path dist/zone');

  app.run('npx a2ui-catalog src/app/app.routes.ts --out agent');
  assert.ok('Chart' in JSON.parse(app.read('agent/catalog.json')).components);
}

function installedPackages(app: FreshApp): string[] {
  const {packages} = JSON.parse(app.read('package-lock.json')) as {packages: object};
  return Object.keys(packages).map(path => path.split('node_modules/').at(-1)!);
}

/** The messages of each official example, as JSON. */
function officialExamples(): string {
  const folder = 'node_modules/@a2ui/web_core/src';
  const examples = readdirSync(folder, {recursive: true, encoding: 'utf8'})
    .filter(path => /examples.[^/\\]+\.json$/.test(path))
    .map(path => JSON.parse(readFileSync(join(folder, path), 'utf8')).messages);
  return JSON.stringify(examples.filter(Boolean));
}

import {SchematicTestRunner, type UnitTestTree} from '@angular-devkit/schematics/testing/index.js';
import {resolve} from 'node:path';
import {beforeAll, describe, expect, it} from 'vitest';
import {buildSchematics} from '../../../../tools/package/build-schematics';

const theme = '@angular/material/prebuilt-themes/azure-blue.css';
const providers = 'provideA2ui(withCatalog(materialCatalog))';
const angular = new SchematicTestRunner(
  '@schematics/angular',
  resolve('node_modules/@schematics/angular/collection.json'),
);
let runner: SchematicTestRunner;

beforeAll(async () => {
  const folder = resolve('dist/test-out/schematics');
  await buildSchematics(folder);
  runner = new SchematicTestRunner('a2ui-renderer', `${folder}/collection.json`);
});

async function newApp(options = {}) {
  const workspace = {name: 'workspace', version: '21.2.0', newProjectRoot: 'projects'};
  const tree = await angular.runSchematic('workspace', workspace);
  return angular.runSchematic('application', {name: 'shop', ...options}, tree);
}

const ngAdd = (tree: UnitTestTree, options = {}) => runner.runSchematic('ng-add', options, tree);
const json = (tree: UnitTestTree, path: string) => JSON.parse(tree.readText(path));
const dependencies = (tree: UnitTestTree) => json(tree, 'package.json').dependencies;
const styles = (tree: UnitTestTree) =>
  json(tree, 'angular.json').projects.shop.architect.build.options.styles;
const contents = (tree: UnitTestTree) =>
  Object.fromEntries(tree.files.map(path => [path, tree.readContent(path)]));

function declare(tree: UnitTestTree, ranges: object) {
  const manifest = json(tree, 'package.json');
  Object.assign(manifest.dependencies, ranges);
  tree.overwrite('package.json', JSON.stringify(manifest));
}

describe('ng add', () => {
  it('gives a new app Material, a theme and the providers, and nothing else', async () => {
    const app = await newApp();
    const before = dependencies(app);
    const tree = await ngAdd(app);

    expect(dependencies(tree)).toEqual({
      ...before,
      '@angular/cdk': '^21.0.0',
      '@angular/material': '^21.0.0',
    });
    expect(runner.tasks.map(task => task.name)).toEqual(['node-package']);
    expect(styles(tree)).toEqual([theme, 'projects/shop/src/styles.css']);
    const config = tree.readText('projects/shop/src/app/app.config.ts');
    expect(config).toContain(providers);
    expect(config).toContain(`import { materialCatalog } from 'a2ui-renderer/material'`);
  });

  it('changes and installs nothing the second time', async () => {
    const tree = await ngAdd(await newApp(), {features: ['charts']});
    const first = contents(tree);

    expect(contents(await ngAdd(tree, {features: ['charts']}))).toEqual(first);
    expect(runner.tasks).toEqual([]);
  });

  it('sets up an app built on NgModules', async () => {
    const tree = await ngAdd(await newApp({standalone: false}));

    expect(tree.readText('projects/shop/src/app/app-module.ts')).toContain(providers);
  });

  it.each([
    ['styles.scss', `@use '@angular/material' as mat; html { @include mat.theme(()); }`],
    ['styles.scss', `@import '@angular/material/prebuilt-themes/rose-red.css';`],
    ['brand/_theme.scss', `html { @include mat.all-component-themes($theme); }`],
    ['brand/tokens.css', `html { --mat-sys-primary: teal; }`],
  ])('keeps the theme in %s: %s', async (name, content) => {
    const app = await newApp({style: 'scss'});
    const path = `projects/shop/src/${name}`;
    if (app.exists(path)) app.delete(path);
    app.create(path, content);

    expect(styles(await ngAdd(app))).toEqual(['projects/shop/src/styles.scss']);
  });

  it('keeps providers that the app has on a route', async () => {
    const app = await newApp();
    app.create('projects/shop/src/app/chat.routes.ts', 'export const p = [provideA2ui(mine)];');

    const config = (await ngAdd(app)).readText('projects/shop/src/app/app.config.ts');
    expect(config).not.toContain('provideA2ui');
  });

  it("matches the app's own versions of Angular and the CDK", async () => {
    const app = await newApp();
    declare(app, {'@angular/core': '22.0.3', '@angular/cdk': '22.0.1', 'd3-geo': '3.1.2'});

    expect(dependencies(await ngAdd(app, {features: ['charts', 'maps']}))).toMatchObject({
      '@angular/animations': '22.0.3',
      '@angular/google-maps': '22.0.1',
      '@angular/material': '22.0.1',
      '@swimlane/ngx-charts': expect.stringMatching(/^\^\d/),
      'd3-geo': '3.1.2',
    });
  });

  it.each([
    ['^20.3.0', /^\^24\./],
    ['^21.2.0', /^\^25\./],
  ])('gives Angular %s the ngx-charts that runs on it', async (core, charts) => {
    const app = await newApp();
    declare(app, {'@angular/core': core});

    const tree = await ngAdd(app, {features: ['charts']});
    expect(dependencies(tree)['@swimlane/ngx-charts']).toMatch(charts);
  });

  it('asks which application is meant, and changes only that one', async () => {
    const twoApps = async () =>
      angular.runSchematic('application', {name: 'admin'}, await newApp());

    await expect(ngAdd(await twoApps())).rejects.toThrow(/--project.*shop, admin/);
    const tree = await ngAdd(await twoApps(), {project: 'admin'});
    expect(tree.readText('projects/admin/src/app/app.config.ts')).toContain(providers);
    expect(styles(tree)).not.toContain(theme);
  });
});

import {build} from 'esbuild';
import {dirname} from 'node:path';
import {describe, expect, it} from 'vitest';
import root from '../../package.json';
import library from '../../projects/a2ui-renderer/package.json';
import {entryPointPeers} from '../../projects/a2ui-renderer/schematics/ng-add/entry-point-peers';
import {entryPoints, libraryFolder} from './entry-points';

const optional = Object.keys(library.peerDependenciesMeta);
const installed = Object.keys({...library.dependencies, ...library.peerDependencies});

/** The files that an app's bundler reads if the app imports an entry point. */
async function inputsOf(entryPoint: string) {
  const {metafile} = await build({
    entryPoints: [`${libraryFolder}/${entryPoint}/public-api.ts`],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    plugins: [
      {
        name: 'packages',
        setup: ({onResolve}) =>
          onResolve({filter: /^[^.]/}, ({path}) =>
            path.startsWith('a2ui-renderer') ? undefined : {external: true},
          ),
      },
    ],
  });
  return metafile.inputs;
}

/** The packages that it must find. */
async function importsOf(entryPoint: string) {
  const paths = Object.values(await inputsOf(entryPoint)).flatMap(({imports}) =>
    imports.filter(({external}) => external).map(({path}) => path),
  );
  // esbuild also lists its own runtime, and relative imports of types alone.
  return [...new Set(paths.flatMap(path => /^(@[\w-]+\/)?\w[\w.-]*/.exec(path)?.[0] ?? []))].filter(
    name => name !== 'a2ui-renderer',
  );
}

it.each(entryPoints.filter(name => name.startsWith('languages/')))(
  '%s brings in no component and no other language',
  async name => {
    const folders = Object.keys(await inputsOf(name)).map(file => dirname(file));

    expect(new Set(folders)).toEqual(
      new Set([`${libraryFolder}/languages`, `${libraryFolder}/${name}`]),
    );
  },
);

describe('the manifests', () => {
  it.each([
    'version',
    'description',
    'license',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
    'ng-add',
  ] as const)('give a git install the same %s as the package', field => {
    expect(root[field]).toEqual(library[field]);
  });

  it.each(entryPoints)('declare all that %s imports, and ng add can install it', async name => {
    const peers: Record<string, string[]> = entryPointPeers;
    const imports = await importsOf(name);
    const isBare = ['src', 'protocol', 'private', 'transport', 'ag-ui'].includes(name);
    const offered = isBare ? [] : (peers[name] ?? peers['material']);

    expect(installed).toEqual(expect.arrayContaining(imports));
    expect(offered).toEqual(expect.arrayContaining(imports.filter(one => optional.includes(one))));
  });

  it('declare nothing that goes unused', async () => {
    const imports = (await Promise.all(entryPoints.map(importsOf))).flat();

    // The command a2ui-catalog uses esbuild.
    expect(installed.filter(name => !imports.includes(name))).toEqual(['tslib', 'esbuild']);
  });
});

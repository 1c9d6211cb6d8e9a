import {build} from 'esbuild';
import {cpSync} from 'node:fs';

const source = 'projects/a2ui-renderer/schematics';

/** Compiles the schematics into a folder, as CommonJS, which is what the Angular CLI loads. */
export async function buildSchematics(folder: string): Promise<void> {
  cpSync(source, folder, {recursive: true, filter: path => !path.endsWith('.ts')});
  await build({
    entryPoints: [`${source}/ng-add/ng-add.ts`],
    outfile: `${folder}/ng-add/ng-add.cjs`,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
  });
}

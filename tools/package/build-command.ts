import {build} from 'esbuild';
import {libraryFolder} from './entry-points';

/** Compiles the command `a2ui-catalog` into a folder, and gives its file. */
export async function buildCommand(folder: string): Promise<string> {
  const outfile = `${folder}/a2ui-catalog.mjs`;
  await build({
    entryPoints: [`${libraryFolder}/bin/a2ui-catalog.ts`],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  });
  return outfile;
}

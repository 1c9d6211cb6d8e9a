// Copies the reader of a model's text, and its repairs, into files that transports load on demand.
// Bundlers split by file, so the originals, which `protocol` holds, would come with the first page.
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

const library = fileURLToPath(new URL('../../projects/a2ui-renderer/', import.meta.url));
const licence = readFileSync(
  new URL('../../node_modules/jsonrepair/LICENSE.md', import.meta.url),
  'utf8',
);

// The copy holds jsonrepair too: `protocol` imports the package, and would bring it along.
for (const [name, notice] of [
  ['output-reader', ''],
  ['repair-token', `/*! jsonrepair\n\n${licence}*/`],
]) {
  await build({
    entryPoints: [`${library}protocol/model-output/${name}.ts`],
    outfile: `${library}transport/${name}.generated.ts`,
    banner: {js: `// @ts-nocheck\n${notice}`},
    bundle: true,
    format: 'esm',
    target: 'es2022',
  });
}

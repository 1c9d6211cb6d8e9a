// Copies the catalog exporter into a file that can load on demand. Bundlers split by file, so the
// original, which `protocol` exports, would come with every app's first page.
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

const folder = fileURLToPath(
  new URL('../../projects/a2ui-renderer/protocol/export/', import.meta.url),
);

await build({
  stdin: {contents: "export {inlineCatalog} from './export-catalog';", resolveDir: folder},
  outfile: `${folder}inline-catalog.generated.ts`,
  banner: {js: '// @ts-nocheck'},
  bundle: true,
  format: 'esm',
  target: 'es2022',
});

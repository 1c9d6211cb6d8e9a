// Bundles the agent with a2ui-renderer/protocol, so that its own manifest is all that it needs.
import {build} from 'esbuild';
import {rmSync} from 'node:fs';
import {dependencies} from '../projects/rizzcharts-agent/package.json';

const project = 'projects/rizzcharts-agent';

rmSync(`${project}/dist`, {recursive: true, force: true});
await build({
  entryPoints: {
    main: `${project}/src/main.ts`,
    import: `${project}/src/import/main.ts`,
    'reader-process': `${project}/src/uploads/reader-process.ts`,
  },
  outdir: `${project}/dist`,
  bundle: true,
  // Otherwise the packages of a lazy module, such as the list of cities, load at every start.
  splitting: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  sourcemap: true,
  external: Object.keys(dependencies),
  logLevel: 'warning',
});

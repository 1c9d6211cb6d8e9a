// Gathers the A2UI project's schemas and examples for the tests, since a browser cannot list folders.
import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';

const source = new URL('../../node_modules/@a2ui/web_core/src/', import.meta.url);
const target = new URL('../../projects/a2ui-renderer/tests/test-support/', import.meta.url);

const files = ['v0_8', 'v0_9', 'v1_0'].flatMap(version =>
  readdirSync(new URL(`${version}/schemas`, source), {recursive: true, encoding: 'utf8'})
    .filter(name => name.endsWith('.json'))
    .sort()
    .map(name => [
      `${version}/${name.replaceAll('\\', '/')}`,
      JSON.parse(readFileSync(new URL(`${version}/schemas/${name}`, source), 'utf8')),
    ]),
);

const json = JSON.stringify(JSON.stringify(Object.fromEntries(files)));
mkdirSync(target, {recursive: true});
writeFileSync(
  new URL('official-files.generated.ts', target),
  `// Generated from @a2ui/web_core.\nexport const officialFiles = JSON.parse(${json});\n`,
);

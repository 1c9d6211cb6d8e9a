// A browser cannot list a folder, so the spec that runs `cases/` gets this index of it.
import {readdirSync, writeFileSync} from 'node:fs';

const root = new URL('../../', import.meta.url);
const files = readdirSync(new URL('projects/a2ui-renderer/tests/cases/', root)).filter(name =>
  name.endsWith('.json'),
);

writeFileSync(
  new URL('projects/a2ui-renderer/tests/test-support/cases.generated.ts', root),
  [
    ...files.map((name, index) => `import case${index} from '../cases/${name}';`),
    'export const cases: Record<string, unknown> = {',
    ...files.map((name, index) => `  '${name}': case${index},`),
    '};\n',
  ].join('\n'),
);

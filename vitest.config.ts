import {fileURLToPath} from 'node:url';
import {defineConfig} from 'vitest/config';

const library = fileURLToPath(new URL('projects/a2ui-renderer', import.meta.url));

export default defineConfig({
  resolve: {alias: [{find: /^a2ui-renderer\/(.+)$/, replacement: `${library}/$1/public-api.ts`}]},
  test: {include: ['{projects,tools}/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 120_000},
});

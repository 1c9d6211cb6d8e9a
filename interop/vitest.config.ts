import {defineConfig} from 'vitest/config';
import workspace from '../vitest.config';

export default defineConfig({
  resolve: workspace.resolve,
  test: {
    root: import.meta.dirname,
    globalSetup: 'test-support/prepare.ts',
    // Without this, Google's auth library looks for a cloud's metadata server.
    env: {METADATA_SERVER_DETECTION: 'none'},
    // Each file starts a browser.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

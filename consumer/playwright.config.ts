import {defineConfig} from '@playwright/test';
import e2e from '../e2e/playwright.config';

export default defineConfig({
  ...e2e,
  globalSetup: undefined,
  testMatch: '*.spec.ts',
  // The long list starts on screen, or it would rightly let its first rows go.
  use: {...e2e.use, viewport: {width: 900, height: 1600}},
  projects: [{name: 'zoneless'}, {name: 'zone'}],
});

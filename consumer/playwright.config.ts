import {defineConfig} from '@playwright/test';
import e2e from '../e2e/playwright.config';

export default defineConfig({
  ...e2e,
  globalSetup: undefined,
  testMatch: '*.spec.ts',
  projects: [{name: 'zoneless'}, {name: 'zone'}],
});

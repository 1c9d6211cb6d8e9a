import {defineConfig} from '@playwright/test';
import {browserFlags, ensureBrowser} from '../tools/browser';

export default defineConfig({
  globalSetup: './test-support/serve.ts',
  testMatch: '*.e2e.ts',
  outputDir: '../test-results',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: {timeout: 30_000},
  use: {
    baseURL: process.env['E2E_URL'],
    viewport: {width: 1440, height: 900},
    locale: 'en-US',
    contextOptions: {reducedMotion: 'reduce'},
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {executablePath: ensureBrowser(), args: browserFlags},
  },
});

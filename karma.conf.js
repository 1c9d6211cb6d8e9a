import chromeLauncher from 'karma-chrome-launcher';
import firefoxLauncher from 'karma-firefox-launcher';
import jasmine from 'karma-jasmine';
import {require as tsRequire} from 'tsx/cjs/api';
import {tsImport} from 'tsx/esm/api';

const serverModule = './projects/a2ui-renderer/transport/test-support/server/script-server.ts';

/** Lets specs collect garbage and read the size of the heap. */
const heapFlags = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];

/** Runs the server that the transports' specs talk to, for as long as Karma runs. */
async function scriptServer(config, emitter) {
  const {startScriptServer} = tsRequire(serverModule, import.meta.url);
  const server = await startScriptServer();
  config.client.scriptServer = server.url;
  emitter.on('exit', server.close);
}
scriptServer.$inject = ['config', 'emitter'];

export default async function configure(config) {
  const {browserFlags, ensureBrowser} = await tsImport('./tools/browser.ts', import.meta.url);
  const {firefoxPrefs} = await tsImport('./tools/firefox.ts', import.meta.url);
  const browser = process.env.TEST_BROWSER ?? 'Chromium';
  if (browser === 'Chromium') process.env.CHROME_BIN = ensureBrowser();
  // West of UTC, a date that is wrongly read as UTC falls on the day before.
  process.env.TZ = 'America/Los_Angeles';

  config.set({
    frameworks: ['jasmine', 'script-server'],
    plugins: [
      jasmine,
      chromeLauncher,
      firefoxLauncher,
      {'framework:script-server': ['factory', scriptServer]},
    ],
    reporters: ['dots'],
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    browsers: [browser],
    customLaunchers: {
      Chromium: {
        base: 'ChromeHeadless',
        flags: [...browserFlags, ...heapFlags, '--window-size=1280,900'],
      },
      Gecko: {
        base: 'Firefox',
        flags: ['-headless', '--window-size=1280,900'],
        prefs: await firefoxPrefs(),
      },
    },
    client: {
      jasmine: {timeoutInterval: 30_000},
      fuzz: {runs: Number(process.env.FUZZ_RUNS ?? 500), seed: Number(process.env.FUZZ_SEED ?? 1)},
    },
    captureTimeout: 180_000,
    browserNoActivityTimeout: 180_000,
    pingTimeout: 120_000,
  });
}

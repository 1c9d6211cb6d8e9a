import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {chromium} from '@playwright/test';

const isRoot = process.getuid?.() === 0;

/** Launch flags for tests: no request leaves loopback. */
export const browserFlags: string[] = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-gpu',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The path of an installed Chrome or Chromium. Where there is none, says so and gets one. */
export function ensureBrowser(): string {
  const browser = findBrowser() ?? installBrowser();
  if (!browser) throw new Error('Could not get Chromium. Install it, or set CHROME_BIN.');
  return browser;
}

function findBrowser(): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return [
    process.env['CHROME_BIN'] ?? '',
    ...names.flatMap(name => folders.map(folder => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find(existsSync);
}

function installBrowser(): string | undefined {
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, {stdio: 'inherit'});

  if (isRoot && isDebian()) {
    console.log("No Chrome or Chromium found. Installing Debian's chromium package.");
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', 'chromium');
  } else {
    console.log("No Chrome or Chromium found. Downloading Playwright's Chromium.");
    run(process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium');
  }
  return findBrowser();
}

// Ubuntu also has apt, but its chromium package is only a pointer to a snap.
function isDebian(): boolean {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

import {chromium} from '@playwright/test';
import type {Express} from 'express';
import {once} from 'node:events';
import type {AddressInfo} from 'node:net';
import {onTestFinished} from 'vitest';
import {browserFlags, ensureBrowser} from '../../tools/browser';

/** Serves an app on loopback until the test ends, and opens it in a browser that can reach no more. */
export async function openPage(app: Express) {
  const server = app.listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const browser = await chromium.launch({executablePath: ensureBrowser(), args: browserFlags});
  onTestFinished(() => browser.close());
  const page = await browser.newPage({locale: 'en-US'});
  await page.route(
    url => url.origin !== origin,
    route => route.abort(),
  );
  const errors: string[] = [];
  page.on('pageerror', ({message}) => errors.push(message));
  page.on('console', line => line.text().startsWith('A2UI') && errors.push(line.text()));
  await page.goto(origin);

  const say = async (text: string) => {
    const message = page.getByRole('textbox', {name: 'Message'});
    await message.fill(text);
    await message.press('Enter');
  };
  return {page, errors, say};
}

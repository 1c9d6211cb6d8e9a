import {test as base, expect} from '@playwright/test';
import {fork} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {watchServerDom} from './watch-server-dom';

interface Server {
  readonly origin: string;
  readonly errors: string[];
}

/** Loads a page and gives its HTML once it is stable. It fails on any error or flicker. */
type Open = (path: string, options?: {allowChanges: boolean}) => Promise<string>;

export const test = base.extend<{open: Open}, {server: Server}>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from the pattern.
    async ({}, use, {project}) => {
      const entry = `${process.env['CONSUMER_APP']}/dist/${project.name}/server/server.mjs`;
      const child = fork(new URL('serve.mjs', import.meta.url), [entry], {
        execPath: process.env['CONSUMER_NODE'],
        execArgv: [],
        env: {NG_ALLOWED_HOSTS: '127.0.0.1'},
        silent: true,
      });
      const errors: string[] = [];
      createInterface(child.stderr!).on('line', line => {
        // One official example calls a function that its catalog lacks.
        if (!line.endsWith('does not list the function capitalize.'))
          errors.push(`Server: ${line}`);
      });
      const [port] = await Promise.race([once(child, 'message'), once(child, 'close')]);
      expect(errors).toEqual([]);
      await use({origin: `http://127.0.0.1:${port}`, errors});
      child.kill();
    },
    {scope: 'worker'},
  ],

  open: async ({page, server}, use, {project}) => {
    const {errors} = server;
    page.on('pageerror', error => errors.push(error.message));
    page.on('console', message => {
      // NG0506 only says that the machine is slow.
      if (message.type() === 'error' || /NG0(?!506)/.test(message.text()))
        errors.push(message.text());
    });
    await page.addInitScript(watchServerDom);

    await use(async (path, options) => {
      const response = await page.goto(server.origin + path);
      await expect(page.locator('body')).toHaveAttribute('data-stable', project.name);
      if (!options?.allowChanges) expect(await page.evaluate('[...flickers]')).toEqual([]);
      return response!.text();
    });
    expect(errors.splice(0)).toEqual([]);
  },
});

import {once} from 'node:events';
import type {Server} from 'node:http';
import type {AddressInfo} from 'node:net';
import {chromium, type Browser, type CDPSession, type Page} from '@playwright/test';
import express from 'express';
import {browserFlags, ensureBrowser} from '../../tools/browser';

/** A fresh page, and the means to measure it. */
export class Sample {
  constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {}

  /** The CPU time that the page's main thread spends during some work, in milliseconds. */
  async mainThreadTime(work: () => Promise<unknown>): Promise<number> {
    const before = await this.metric('TaskDuration');
    await work();
    return ((await this.metric('TaskDuration')) - before) * 1000;
  }

  /** The bytes of JavaScript heap that are in use, after collecting garbage. */
  async heap(): Promise<number> {
    await this.devtools.send('HeapProfiler.collectGarbage');
    return this.metric('JSHeapUsedSize');
  }

  /** The CPU time of the longest task on a page's main thread during some work, in milliseconds. */
  async longestTask(work: () => Promise<unknown>): Promise<number> {
    const browser = this.page.context().browser()!;
    await browser.startTracing(this.page, {categories: ['disabled-by-default-devtools.timeline']});
    await work();
    const events: {name: string; pid: number; tid: number; tdur?: number; args: {name?: string}}[] =
      JSON.parse(`${await browser.stopTracing()}`).traceEvents;
    const mainThreads = events
      .filter(({args}) => args?.name === 'CrRendererMain')
      .map(({tid}) => tid);
    const tasks = events.filter(({name, tid}) => name === 'RunTask' && mainThreads.includes(tid));
    return tasks.reduce((longest, {tdur = 0}) => Math.max(longest, tdur / 1000), 0);
  }

  async metric(name: string): Promise<number> {
    const {metrics} = await this.devtools.send('Performance.getMetrics');
    return metrics.find(metric => metric.name === name)!.value;
  }
}

/** One Chromium, and a loopback server for the builds in `dist`. */
export class Lab {
  private constructor(
    readonly browser: Browser,
    private readonly server: Server,
  ) {}

  static async open(app = express()): Promise<Lab> {
    const server = app.use(express.static('dist')).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new Lab(
      await chromium.launch({executablePath: ensureBrowser(), args: browserFlags}),
      server,
    );
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Measures in a new page, which has run `driver` first. An error in the page fails the sample. */
  async sample<T>(
    path: string,
    driver: string,
    measure: (sample: Sample) => Promise<T>,
  ): Promise<T> {
    const context = await this.browser.newContext({viewport: {width: 1280, height: 800}});
    try {
      const page = await context.newPage();
      const errors: string[] = [];
      page.on('pageerror', error => errors.push(error.message));
      page.on('console', message => message.type() === 'error' && errors.push(message.text()));
      const devtools = await context.newCDPSession(page);
      await devtools.send('Performance.enable', {timeDomain: 'threadTicks'});
      await page.addInitScript(driver);
      await page.goto(new URL(path, this.origin).href);
      const result = await measure(new Sample(page, devtools));
      if (errors.length) throw new Error(`${path} failed: ${errors[0]}`);
      return result;
    } finally {
      await context.close();
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }
}

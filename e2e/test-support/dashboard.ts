import {AxeBuilder} from '@axe-core/playwright';
import {test as base, expect, type Page} from '@playwright/test';

export const questions = {
  breakdown: 'Show my sales breakdown by product category for Q3',
  outliers: 'Were there any outlier stores?',
  trend: 'What is the year-over-year revenue trend?',
};

/** The dashboard as a user meets it, in either language. */
export class Dashboard {
  readonly message;
  readonly canvas;
  readonly log;
  readonly title;
  readonly tiles;
  readonly alert;

  constructor(readonly page: Page) {
    this.message = page.getByRole('textbox', {name: /^(Message|メッセージ)$/});
    this.canvas = page.getByRole('region', {name: /^(Canvas|キャンバス)$/});
    this.log = page.getByRole('log', {includeHidden: true});
    this.title = this.canvas.getByRole('heading').first();
    this.tiles = page.getByRole('article');
    this.alert = page.getByRole('alert');
  }

  /** Opens the app, and waits for what it shows on the canvas. */
  async open() {
    await this.page.goto('/');
    await this.shown();
  }

  async shown() {
    await expect(this.title).toBeVisible();
    await this.idle();
  }

  async send(question: string) {
    // A suggestion or an earlier turn may already hold the same words.
    const turns = this.log.locator('a2ui-turn-view').filter({hasText: question});
    await this.message.fill(question);
    const earlier = await turns.count();
    await this.message.press('Enter');
    await expect(turns.nth(earlier)).toBeAttached();
  }

  async ask(question: string) {
    await this.send(question);
    await this.idle();
  }

  idle() {
    return expect(this.log).toHaveAttribute('aria-busy', 'false');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', {name, exact: true});
  }

  link(name: string | RegExp) {
    return this.page.getByRole('navigation').getByRole('link', {name});
  }

  /** Starts to record what is said to screen readers, and returns the function that lists it. */
  async recordAnnouncements() {
    const region = this.page.locator('.cdk-live-announcer-element');
    const heard = await region.evaluateHandle(element => {
      const texts: string[] = [];
      const note = () => element.textContent && texts.push(element.textContent);
      new MutationObserver(note).observe(element, {childList: true});
      return texts;
    });
    return () => heard.jsonValue();
  }

  async expectAccessible() {
    const {violations} = await new AxeBuilder({page: this.page}).analyze();
    expect(violations.flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html}`))).toEqual(
      [],
    );
  }
}

/** Deletes a user's conversations and board from an agent. */
export async function deleteWork(agentUrl: string, token = '') {
  const headers = {Authorization: `Bearer ${token}`};
  const documents: {key: string}[] = await (await fetch(`${agentUrl}/documents`, {headers})).json();
  for (const {key} of documents)
    await fetch(`${agentUrl}/documents/${encodeURIComponent(key)}`, {method: 'DELETE', headers});
}

/** Fails a test on any console error, policy violation or request that would leave loopback. */
export const test = base.extend<{app: Dashboard; expectedErrors: RegExp | undefined}>({
  expectedErrors: [undefined, {option: true}],
  app: async ({context, page, expectedErrors}, use) => {
    const problems: string[] = [];
    await deleteWork(process.env['E2E_URL']!);
    await context.route(
      url => url.hostname !== '127.0.0.1',
      route => {
        problems.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({violatedDirective, sample, blockedURI}) =>
        console.error(`CSP violation: ${violatedDirective} ${blockedURI} ${sample}`),
      ),
    );
    context.on('weberror', error => problems.push(String(error.error().stack)));
    context.on('console', message => {
      if (message.type() === 'error') problems.push(message.text());
    });

    await use(new Dashboard(page));

    expect(problems.filter(problem => !expectedErrors?.test(problem))).toEqual([]);
  },
});

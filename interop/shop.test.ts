import {expect as expectPage, type Page} from '@playwright/test';
import {readFileSync} from 'node:fs';
import {describe, expect, it} from 'vitest';
import {agUiServer} from './test-support/ag-ui-server';
import {mcpShop} from './test-support/mcp-server';
import {openShop} from './test-support/open-shop';
import {pythonServer} from './test-support/python-server';
import {RefundAgent} from './test-support/refund-agent';

const patiently = expectPage.configure({timeout: 60_000});
const shows = (page: Page, text: string) => patiently(page.getByRole('log')).toContainText(text);
const click = (page: Page, name: string) => page.getByRole('button', {name}).click();

async function download(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', {name}).click(),
  ]);
  return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
}

describe('an app on AG-UI', () => {
  it('runs a tool that the user approves, and not one that they refuse', async () => {
    const agent = new RefundAgent();
    const {page, say, refunds, errors} = await openShop('ag-ui', agUiServer(agent));
    await say('Refund this order');
    await patiently(page.getByRole('group', {name: 'Refund an order'})).toContainText(
      /A-1042.*19\.5/,
    );
    expect(refunds).toEqual([]);
    await click(page, 'Approve');
    await shows(page, 'Refunded, with receipt R-1.');

    await say('Once more');
    await click(page, 'Refuse');
    await shows(page, 'No refund: The user refused this call');
    expect(refunds).toEqual([{order: 'A-1042', amount: 19.5}]);
    expect(agent.inputs[0].tools.map(({name}) => name)).toContain('refund');
    expect(agent.inputs[1].messages[1]).toMatchObject({toolCalls: [{encryptedValue: 'sealed'}]});
    expect(errors).toEqual([]);
  });

  it("puts its catalog and what the user views in the model's prompt", async () => {
    const agent = new RefundAgent();
    const {page, say, errors} = await openShop('ag-ui', agUiServer(agent));
    await say('Show the stock');
    await shows(page, '7 in stock');
    expect(agent.prompts[0]).toMatch(/## Available Components\n.*urn:shop:v1.*left on the shelf/);
    expect(agent.prompts[0]).toContain('## The order on screen\n{"id":"A-1042"}');
    expect(errors).toEqual([]);
  });

  it('answers an interrupt', async () => {
    const {page, say} = await openShop('ag-ui', agUiServer(new RefundAgent()));
    await say('Collect it');
    await page.getByLabel('Day').selectOption('Friday');
    await click(page, 'Reply');
    await shows(page, 'Booked for Friday.');
  });
});

describe('an app on MCP', () => {
  it('shows a resource, and turns actions into calls of the tools that it allows', async () => {
    const {handler, requests} = mcpShop();
    const {page, errors} = await openShop('mcp', handler);
    await shows(page, 'A lamp costs 20 euros.');
    await page.getByLabel('Item').fill('12 lamps');
    await click(page, 'Place order');
    await shows(page, 'Ordered: 12 lamps.');
    expect(await download(page, 'receipt.txt')).toEqual(['receipt.txt', '12 lamps: 20 €']);
    await patiently(page.getByRole('log')).not.toContainText('For the model alone.');
    expect(errors).toEqual([]);

    await click(page, 'Win a prize');
    await shows(page, 'This app does not allow the tool "wipe".');
    await page.getByLabel('Item').fill('moon');
    await click(page, 'Place order');
    await shows(page, 'The moon is not for sale.');

    const a2ui = {
      clientCapabilities: {'v1.0': {supportedCatalogIds: expect.arrayContaining(['urn:shop:v1'])}},
    };
    const extensions = {'io.modelcontextprotocol/ui': {mimeTypes: ['application/a2ui+json']}};
    expect(requests[0].params).toMatchObject({capabilities: {a2ui, extensions}});
    expect(requests.filter(({method}) => method === 'tools/call')).toMatchObject(
      ['price', 'order', 'order'].map(name => ({params: {name, _meta: {a2ui}}})),
    );
  });

  it("replaces a tool's surface, outlives its session, and tells of a stop and a drop", async () => {
    const shop = mcpShop();
    const {page, say, errors} = await openShop('mcp', shop.handler);
    await shows(page, 'A lamp costs 20 euros.');
    await say('lamps');
    await shows(page, '5 in stock');
    shop.sessions.clear();
    await say('tea');
    await shows(page, '3 in stock');
    expect(errors).toEqual([]);

    await say('everything');
    await shows(page, 'Counting…');
    await click(page, 'Stop');
    await expect
      .poll(() => shop.requests.at(-1)?.method, {timeout: 60_000})
      .toBe('notifications/cancelled');
    await click(page, 'Try again');
    await shows(page, 'Counting…');
    shop.drop();
    await shows(page, 'The connection was lost');
    await say('cups');
    await shows(page, '4 in stock');
  });
});

describe("an app on Python's a2ui-agent-sdk", () => {
  it('agrees on v1.0 and the catalog, and trades files, an action and a call of a tool', async () => {
    const {page, say, refunds, errors} = await openShop('a2a', await pythonServer());
    const note = {name: 'note.txt', mimeType: 'text/plain', buffer: Buffer.from('Ça cloche')};
    await page.locator('[type=file]').setInputFiles(note);
    await patiently(page.getByRole('button', {name: 'Remove note.txt'})).toBeVisible();
    await say('I want to return this');
    await shows(page, 'About A-1042, you wrote: Ça cloche');
    await shows(page, '7 in stock');

    await page.getByLabel('Reason').fill('cracked');
    await click(page, 'Return it');
    await shows(page, 'Noted: cracked.');
    await click(page, 'Approve');
    expect(await download(page, 'receipt.txt')).toEqual(['receipt.txt', 'R-1']);
    expect([refunds, errors]).toEqual([[{order: 'A-1042', amount: 19.5}], []]);
  });
});

import {toA2a} from '@google/adk';
import {chromium, expect as expectPage} from '@playwright/test';
import express, {type RequestHandler} from 'express';
import {once} from 'node:events';
import type {AddressInfo} from 'node:net';
import {describe, expect, it, onTestFinished} from 'vitest';
import {browserFlags, ensureBrowser} from '../tools/browser';
import {createOrderAgent} from './adk-agent';
import {agUiServer, ScriptedAgent} from './test-support/ag-ui-server';
import {ScriptedLlm} from './test-support/scripted-llm';

const patiently = expectPage.configure({timeout: 60_000});

/** Serves the dashboard as it was built, in front of an agent, and opens it. */
async function openDashboard(protocol: 'a2a' | 'ag-ui', agent: RequestHandler) {
  const server = express()
    .get('/config.json', (_, response) => void response.json({agent: {protocol, url: '/agent'}}))
    .use('/agent', agent)
    .use(express.static(process.env['DASHBOARD_DIR']!))
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');

  const browser = await chromium.launch({executablePath: ensureBrowser(), args: browserFlags});
  onTestFinished(() => browser.close());
  const page = await browser.newPage({locale: 'en-US'});
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return page;
}

async function orderLamps(protocol: 'a2a' | 'ag-ui', agent: RequestHandler) {
  const page = await openDashboard(protocol, agent);
  const message = page.getByRole('textbox', {name: 'Message'});
  await message.fill('I need stock');
  await message.press('Enter');

  await page.getByRole('textbox', {name: 'Item'}).fill('12 lamps');
  await page.getByRole('button', {name: 'Place order'}).click();

  const conversation = page.getByRole('log');
  await patiently(conversation.getByText('Ordered: 12 lamps.', {exact: true})).toBeVisible();
  await patiently(conversation.getByText('What do you need?', {exact: true})).toHaveCount(1);
  await patiently(page.getByRole('textbox', {name: 'Item'})).toHaveValue('12 lamps');
}

describe('the dashboard', () => {
  it("shows a surface from an LlmAgent behind ADK's A2A server, and returns an action", async () => {
    const model = new ScriptedLlm();
    await orderLamps('a2a', await toA2a(createOrderAgent(model), {allowUnauthenticated: true}));

    const {config, contents} = model.requests.at(-1)!;
    expect(config?.systemInstruction).toContain('TextField');
    expect(contents.map(({role}) => role)).toEqual(['user', 'model', 'user']);
  });

  it("shows a surface from AG-UI's A2UI middleware, and returns an action", async () => {
    const agent = new ScriptedAgent();
    await orderLamps('ag-ui', agUiServer(agent));

    const [first, second] = agent.inputs;
    expect(second.threadId).toBe(first.threadId);
    expect(second.messages.at(-1)?.content).toContain('User performed action "order"');
  });
});

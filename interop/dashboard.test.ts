import {toA2a} from '@google/adk';
import {expect as expectPage} from '@playwright/test';
import express, {type RequestHandler} from 'express';
import {describe, expect, it} from 'vitest';
import {createOrderAgent} from './adk-agent';
import {agUiServer, ScriptedAgent} from './test-support/ag-ui-server';
import {openPage} from './test-support/open-page';
import {ScriptedLlm} from './test-support/scripted-llm';

const patiently = expectPage.configure({timeout: 60_000});

/** Serves the dashboard as it was built, in front of an agent, and opens it. */
function openDashboard(protocol: 'a2a' | 'ag-ui', agent: RequestHandler) {
  return openPage(
    express()
      .get('/config.json', (_, response) => void response.json({agent: {protocol, url: '/agent'}}))
      .use('/agent', agent)
      .use(express.static(process.env['DASHBOARD_DIR']!)),
  );
}

async function orderLamps(protocol: 'a2a' | 'ag-ui', agent: RequestHandler) {
  const {page, say} = await openDashboard(protocol, agent);
  await say('I need stock');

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

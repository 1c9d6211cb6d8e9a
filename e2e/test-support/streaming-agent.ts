import type {Page} from '@playwright/test';
import {once} from 'node:events';
import {createServer, type ServerResponse} from 'node:http';
import type {AddressInfo} from 'node:net';

/** An AG-UI agent on loopback whose answer the test writes, piece by piece. */
export async function useStreamingAgent(page: Page) {
  const questions: string[] = [];
  let answer!: ServerResponse;
  const send = (event: object) => answer.write(`data: ${JSON.stringify(event)}\n\n`);
  let run: object;

  const server = createServer(async (request, response) => {
    const {threadId, runId, messages} = JSON.parse(
      Buffer.concat(await request.toArray()).toString(),
    );
    answer = response.writeHead(200, {'Content-Type': 'text/event-stream'});
    run = {threadId, runId};
    send({type: 'RUN_STARTED', ...run});
    questions.push(messages.at(-1).content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  page.once('close', () => server.close().closeAllConnections());

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  // The page's policy lets it talk to its own origin alone.
  await page.route('**/runs', route => route.continue({url}));
  await page.route('**/config.json', route =>
    route.fulfill({json: {agent: {protocol: 'ag-ui', url: '/runs'}}}),
  );
  return {
    questions,
    beginView: () =>
      send({
        type: 'ACTIVITY_SNAPSHOT',
        messageId: 'view',
        activityType: 'a2ui-surface',
        content: {status: 'building'},
      }),
    say: (delta: string) =>
      send({type: 'TEXT_MESSAGE_CHUNK', messageId: `m${questions.length}`, delta}),
    end() {
      send({type: 'RUN_FINISHED', ...run});
      answer.end();
    },
  };
}

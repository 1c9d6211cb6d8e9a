import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {httpTransport, sseTransport, webSocketTransport} from 'a2ui-renderer/transport';
import {create, line, listen, quickly, until} from './test-support/listen';
import {eventStream, serve, wait} from './test-support/serve';

const silent = {outcome: 'offline' as const, message: 'The agent has stopped responding.'};
const options = {idleTimeout: 1000, retry: quickly};

describe('an agent that goes silent', () => {
  it('fails an HTTP answer, and keeps what came', async () => {
    const {url} = await serve([{steps: [line(create), wait]}]);
    const link = listen(httpTransport({url, ...options}));
    expect(await link.ended()).toEqual(silent);
    expect(link.messages).toEqual([create]);
  });

  it('fails an AG-UI run', async () => {
    const {url} = await serve([eventStream({type: 'RUN_STARTED'}, wait)]);
    expect(await listen(agUiTransport({url, ...options})).ask()).toEqual(silent);
  });

  it('fails an A2A message that has no task to ask for', async () => {
    const {url} = await serve([{steps: [wait]}], {a2a: '1.0'});
    expect(await listen(a2aTransport({url, ...options})).ask()).toEqual(silent);
  });

  it('fails a question on a stream of events, and connects anew', async () => {
    const server = await serve([eventStream(':\n\n', wait), eventStream(wait)]);
    const sendUrl = (await serve([{}])).url;
    const link = listen(sseTransport({url: server.url, sendUrl, ...options}));
    expect(await link.ask()).toEqual(silent);
    await until(async () => (await server.received()).length > 1);
  });

  it('fails a question on a socket, and connects anew', async () => {
    const server = await serve([{}, {}]);
    const link = listen(webSocketTransport({url: server.url, ...options}));
    expect(await link.ask()).toEqual(silent);
    await until(
      async () => (await server.received()).filter(({method}) => method !== 'FRAME').length > 1,
    );
  });
});

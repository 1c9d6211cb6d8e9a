import type {A2uiTransport} from 'a2ui-renderer';
import type {JsonObject} from 'a2ui-renderer/protocol';
import {from} from 'rxjs';
import type {Script} from '../../../projects/a2ui-renderer/transport/test-support/script';
import {lines, order, orderList, surface, times, tokensOf, update} from '../inputs';
import {once, type Scenario} from '../scenario';

const asEvent = (data: unknown): string => `data: ${JSON.stringify(data)}\n\n`;
const asProse = (messages: unknown): string =>
  `Here you are.\n<a2ui-json>\n${JSON.stringify(messages, null, 2)}\n</a2ui-json>\nAnything else?`;
const reply = (steps: string[], type?: string): Script => ({replies: [{type, steps}]});

/** A list whose rows come over a real connection, each in its own message. */
function streamed(
  title: string,
  scriptFor: (messages: JsonObject[]) => Script,
  open: (url: string) => A2uiTransport,
  asks = false,
): Scenario {
  return {
    title,
    size: 500,
    unit: 'messages',
    async *play(size, scriptServer) {
      const rows = times(size, index => update(`/orders/${index}`, order(index))).flat();
      const script = scriptFor([...surface(orderList, {orders: []}), ...rows]);
      const response = await fetch(`${scriptServer}/control`, {
        method: 'POST',
        headers: {'Content-Type': 'application/json'},
        body: JSON.stringify(script),
      });
      const transport = open(`${scriptServer}/agents/${await response.json()}`);

      // Polling would count the time that the server takes as frames.
      const receive = (): Promise<void> =>
        new Promise(resolve => {
          let missing = size + 3;
          transport.messages$.subscribe(
            batch => (missing -= [batch].flat().length) <= 0 && resolve(),
          );
          host.ui.connect(transport);
          if (asks) transport.ask!('Show the orders');
        });
      yield once('receive and show', receive, `Order ${size - 1}`);
    },
  };
}

function a2a(version: '1.0' | '0.3'): Scenario {
  const perEvent = 50;
  const scriptFor = (messages: JsonObject[]): Script => {
    const artifacts = times(Math.ceil(messages.length / perEvent), index => ({
      artifact: 'orders',
      append: index > 0,
      parts: messages.slice(index * perEvent, (index + 1) * perEvent).map(data => ({data})),
    }));
    return {a2a: version, replies: [{steps: [...artifacts, {status: 'completed'}]}]};
  };
  return streamed(`A2A ${version}`, scriptFor, url => host.transports.a2aTransport({url}), true);
}

function agUiRun(messages: JsonObject[]): Script {
  const deltas = messages.map(value => ({
    type: 'ACTIVITY_DELTA',
    messageId: 'orders',
    activityType: 'a2ui-surface',
    patch: [{op: 'add', path: '/operations/-', value}],
  }));
  return reply(
    [{type: 'RUN_STARTED'}, ...deltas, {type: 'RUN_FINISHED'}].map(asEvent),
    'text/event-stream',
  );
}

const modelOutput: Scenario = {
  title: '`parseModelOutput`',
  size: 500,
  unit: 'components',
  async *play(size) {
    const tokens = tokensOf(asProse(surface(lines(size))));
    const parse = (): unknown =>
      from(tokens)
        .pipe(host.transports.parseModelOutput())
        .subscribe(event => event.type === 'message' && host.ui.process(event.message));
    yield once('parse tokens and show', parse, `line ${size - 1}`);
  },
};

export const transportScenarios: Record<string, Scenario> = {
  http: streamed(
    'HTTP, JSONL',
    messages => reply(messages.map(message => `${JSON.stringify(message)}\n`)),
    url => host.transports.httpTransport({url}),
  ),
  sse: streamed(
    'SSE',
    messages => ({
      replies: [{type: 'text/event-stream', steps: [...messages.map(asEvent), {wait: true}]}],
    }),
    url => host.transports.sseTransport({url}),
  ),
  websocket: streamed(
    'WebSocket',
    messages => reply(messages.map(message => JSON.stringify(message))),
    url => host.transports.webSocketTransport({url: url.replace('http', 'ws')}),
  ),
  'a2a-1.0': a2a('1.0'),
  'a2a-0.3': a2a('0.3'),
  'ag-ui': streamed('AG-UI', agUiRun, url => host.transports.agUiTransport({url}), true),
  'http-model': streamed(
    "HTTP, a model's text",
    messages => reply([asProse(messages)], 'text/plain'),
    url => host.transports.httpTransport({url, modelOutput: true}),
  ),
  'model-output': modelOutput,
};

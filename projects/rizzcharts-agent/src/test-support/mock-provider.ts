import {once} from 'node:events';
import {createServer, type IncomingHttpHeaders, type ServerResponse} from 'node:http';
import type {AddressInfo} from 'node:net';
import {json} from 'node:stream/consumers';
import {onTestFinished} from 'vitest';
import type {Provider} from '../config';
import {providerFormats} from './provider-formats';
import type {Wire} from './test-client';

/** A piece of a tool's arguments or of text. A promise holds the stream until it settles. */
export type Piece = string | Promise<unknown>;

/** How a stream ends, if not well: out of tokens, or with other events than its last ones. */
interface Ending {
  readonly cutOff?: boolean;
  readonly end?: readonly object[];
}

/** What the mock does for one request. An error with `fields` has no `Retry-After` header. */
export type Script =
  | ({readonly text: string | Piece[]} & Ending)
  | ({readonly tool: string; readonly input: object | Piece[]} & Ending)
  | {readonly status: number; readonly message?: string; readonly fields?: object};

/** Never settles: the mock hangs there. */
export const forever = new Promise<never>(() => undefined);

export const apiKey = 'test-key-0123456789';

/** Serves a provider's streaming API on loopback until the test ends. The last script repeats. */
export async function mockProvider(provider: Provider, scripts: Script[]) {
  const format = providerFormats[provider];
  const requests: {
    url: string;
    headers: IncomingHttpHeaders;
    body: Wire;
    closed: Promise<unknown>;
  }[] = [];

  async function play(script: Script, request: Wire, response: ServerResponse) {
    if ('status' in script) {
      const {status, body} = format.error(
        script.status,
        script.message ?? `Refused for ${apiKey}`,
        script.fields,
      );
      if (!script.fields) response.setHeader('Retry-After', '0');
      response.writeHead(status, {'Content-Type': 'application/json'});
      return response.end(JSON.stringify(body));
    }
    const content = 'text' in script ? script.text : script.input;
    const pieces: Piece[] = Array.isArray(content)
      ? content
      : [typeof content === 'string' ? content : JSON.stringify(content)];
    const {start, delta, end} = format.stream({
      id: `call_${requests.length}`,
      tool: 'tool' in script ? script.tool : undefined,
      whole: pieces.filter(piece => typeof piece === 'string').join(''),
      cutOff: script.cutOff,
      request,
    });
    const send = (events: Wire[]) =>
      events.forEach(event =>
        response.write(
          `${event.type ? `event: ${event.type}\n` : ''}data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
        ),
      );
    response.writeHead(200, {'Content-Type': 'text/event-stream'}).flushHeaders();
    send(start);
    for (const piece of pieces) {
      if (typeof piece === 'string') send(delta(piece));
      else await piece;
    }
    send([...(script.end ?? end)]);
    return response.end();
  }

  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({
      url: request.url!,
      headers: request.headers,
      body,
      closed: once(response, 'close'),
    });
    const message = format.objection?.(body);
    const script = scripts[requests.length - 1] ?? scripts.at(-1);
    await play(message ? {status: 400, message} : script, body, response).catch(() =>
      response.destroy(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const env = {
    MODEL: `${provider}/${format.model}`,
    MODEL_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    [format.keyVariable]: apiKey,
  };
  return {env, requests, format};
}

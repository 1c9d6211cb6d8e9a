// The only file that uses the SDK at run time. It is loaded with the first request.
import {Client} from '@modelcontextprotocol/sdk/client/index.js';
import {StreamableHTTPClientTransport} from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {ErrorCode, McpError} from '@modelcontextprotocol/sdk/types.js';
import {CfWorkerJsonSchemaValidator} from '@modelcontextprotocol/sdk/validation/cfworker';
import type {JsonObject} from 'a2ui-renderer/protocol';
import {A2uiTransportError, type A2uiChannel} from 'a2ui-renderer/transport';

/** An MCP session. */
export interface Session {
  readonly client: Client;
  /** Puts the SDK's failures in words for the user. */
  explain(error: unknown): unknown;
  close(): void;
}

/** Opens a session over Streamable HTTP. */
export async function openSession(
  channel: A2uiChannel,
  url: URL,
  a2ui: JsonObject,
  timeout: number,
): Promise<Session> {
  const capabilities = {
    extensions: {'io.modelcontextprotocol/ui': {mimeTypes: ['application/a2ui+json']}},
    a2ui,
  };
  const client = new Client(
    {name: 'a2ui-renderer', version: '1'},
    // The default validator compiles schemas with `eval`, which a strict CSP forbids.
    {capabilities, jsonSchemaValidator: new CfWorkerJsonSchemaValidator()},
  );
  const transport = new StreamableHTTPClientTransport(url, {
    fetch: async (input, init = {}) => {
      const isListening = init.method === 'GET' && !new Headers(init.headers).has('Last-Event-ID');
      // Nothing that a server says unasked is shown, so no stream is kept open for it.
      if (isListening) return new Response(null, {status: 405});
      if (init.method === 'DELETE') return channel.fetch(input, init);
      return channel.track(channel.fetch(input, init));
    },
  });
  // The SDK would let the calls on a stream that has dropped wait for their time-out.
  client.onerror = ({message}) => {
    if (message.startsWith('SSE stream disconnected')) void client.close();
  };

  const explain = (error: unknown): unknown => {
    if (!(error instanceof McpError)) return error;
    if (error.code === ErrorCode.RequestTimeout)
      return new A2uiTransportError(channel.labels.silent, 'offline');
    const isDropped = error.code === ErrorCode.ConnectionClosed && !client.transport;
    return isDropped ? new A2uiTransportError(channel.labels.dropped, 'offline') : error;
  };
  const close = (): void => {
    const stop = (): Promise<void> => client.close();
    void transport.terminateSession().then(stop, stop);
  };
  await client.connect(transport, {timeout}).catch(error => Promise.reject(explain(error)));
  return {client, explain, close};
}

import type {RequestOptions} from '@modelcontextprotocol/sdk/shared/protocol.js';
import type {CallToolResult} from '@modelcontextprotocol/sdk/types.js';
import type {A2uiFile} from 'a2ui-renderer';
import type {A2uiAction, JsonObject} from 'a2ui-renderer/protocol';
import {
  A2uiTransportError,
  type A2uiChannel,
  type A2uiRequestOptions,
  type A2uiTurn,
} from 'a2ui-renderer/transport';
import {ContentReader} from './content-reader';
import {absoluteUrl, whenLoaded} from './engine';
import {LiveSurfaces} from './live-surfaces';
import type {Session} from './sdk-client';

/** A call of one of a server's tools. */
export interface McpToolCall {
  readonly name: string;
  readonly arguments?: Readonly<Record<string, unknown>>;
}

/** Options of `mcpTransport`. */
export interface McpTransportOptions extends A2uiRequestOptions {
  /** The server's Streamable HTTP endpoint. It may be relative. */
  readonly url: string;
  /** The tools that surfaces may call. Default: none. */
  readonly allowedTools?: readonly string[];
  /** A resource to show on connecting. */
  readonly resource?: string;
  /** Gives the call that answers what the user typed in a chat. */
  readonly ask?: (text: string, files: readonly A2uiFile[]) => McpToolCall;
}

type Work<T> = (client: Session['client'], options: RequestOptions) => Promise<T>;

const longestTimer = 2 ** 31 - 1;

/** Makes the requests to one server, in a session that opens when it is needed. */
export class ServerLink {
  readonly surfaces = new LiveSurfaces();

  private readonly timeout: number;
  private session?: Promise<Session>;

  constructor(
    private readonly channel: A2uiChannel,
    private readonly options: McpTransportOptions,
  ) {
    this.timeout = Math.min(channel.idleTimeout, longestTimer);
  }

  read(uri: string, turn: A2uiTurn): Promise<void> {
    return this.readerFor(turn).readUri(uri);
  }

  async call(call: McpToolCall, turn: A2uiTurn): Promise<void> {
    const {content} = await this.resultOf(call, turn);
    await this.readerFor(turn).readBlocks(content);
  }

  async act({name, context}: A2uiAction, turn: A2uiTurn): Promise<void> {
    await this.call({name: this.allowed(name), arguments: context}, turn);
  }

  /** A v1.0 call of an agent's function. A tool that knows no A2UI answers with its plain result. */
  async callFunction(
    {version, callAgentFunction}: {version: string; callAgentFunction: JsonObject},
    turn: A2uiTurn,
  ): Promise<void> {
    const {functionCallId} = callAgentFunction;
    const called = callAgentFunction['callFunction'] as JsonObject;
    const name = this.allowed(`${called['@call'] ?? called['call']}`);
    const call = {name, arguments: called['args'] as JsonObject};
    const result = await this.resultOf(call, turn, {functionCallId});
    const reader = this.readerFor(turn);
    await reader.readBlocks(result.content.filter(({type}) => type !== 'text'));
    if (reader.answered.has(functionCallId)) return;
    const value = result.structuredContent ?? textOf(result);
    turn.messages([{version, agentFunctionResponse: {functionCallId, value}}]);
  }

  close(): void {
    this.session?.then(session => session.close()).catch(() => undefined);
    this.session = undefined;
  }

  private allowed(name: string): string {
    if (this.options.allowedTools?.includes(name)) return name;
    throw new A2uiTransportError(this.channel.labels.toolNotAllowed(name.slice(0, 80)));
  }

  private async resultOf(call: McpToolCall, turn: A2uiTurn, more = {}): Promise<CallToolResult> {
    const params = {...call, _meta: {a2ui: {...(await this.metadata()), ...more}}};
    const result = (await this.request(turn, (client, options) =>
      client.callTool(params, undefined, options),
    )) as CallToolResult;
    if (!result.isError) return result;
    // A refusal may come with a surface that marks the fields at fault.
    await this.readerFor(turn).readBlocks(result.content.filter(({type}) => type !== 'text'));
    throw new A2uiTransportError(textOf(result) || this.channel.labels.failed);
  }

  private readerFor(turn: A2uiTurn): ContentReader {
    return new ContentReader(this.channel, turn, this.surfaces, async uri => {
      const params = {uri, _meta: {a2ui: await this.metadata()}};
      return this.request(turn, (client, options) => client.readResource(params, options));
    });
  }

  private async request<T>(turn: A2uiTurn, work: Work<T>, mayRepeat = true): Promise<T> {
    const opening = (this.session ??= this.open());
    const forget = (): void => void (this.session === opening && (this.session = undefined));
    const {client, explain} = await opening.catch(error => (forget(), Promise.reject(error)));
    try {
      return await work(client, {
        signal: turn.signal,
        timeout: this.timeout,
        resetTimeoutOnProgress: true,
        onprogress: ({message}) => message && turn.event({type: 'progress', text: message}),
      });
    } catch (error) {
      // A server that has ended the session answers 404, and has done nothing.
      const hasExpired =
        error instanceof A2uiTransportError && error.status === 404 && client.transport?.sessionId;
      if (hasExpired || !client.transport) forget();
      if (hasExpired && mayRepeat) return this.request(turn, work, false);
      throw explain(error);
    }
  }

  private async open(): Promise<Session> {
    const {channel, options, timeout} = this;
    const {openSession} = await whenLoaded(import('./sdk-client'), channel.labels);
    const {clientCapabilities} = await this.metadata();
    return openSession(channel, absoluteUrl(options.url), {clientCapabilities}, timeout);
  }

  /** It goes with every request, since a server may keep no session. */
  private async metadata(): Promise<JsonObject> {
    const {a2uiClientCapabilities: before, ...earlierData} = await this.channel.metadata('v0.9');
    const {a2uiRendererCapabilities: now, ...data} = await this.channel.metadata('v1.0');
    const context = this.channel.context();
    return {
      clientCapabilities: {'v0.9': Object(before)['v0.9'], 'v1.0': Object(now)['v1.0']},
      ...earlierData,
      ...data,
      ...(context && {context}),
    };
  }
}

function textOf({content}: CallToolResult): string {
  return content.flatMap(block => (block.type === 'text' ? block.text : [])).join('\n\n');
}

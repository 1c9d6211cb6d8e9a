import type {A2uiAskOptions} from 'a2ui-renderer';
import type {
  A2uiClientMessage,
  A2uiWireVersion,
  JsonObject,
  ModelOutputEvent,
} from 'a2ui-renderer/protocol';
import type {A2uiChannel, A2uiToolDescription} from './channel';
import {isA2uiMessage, isRecord, OutputReader} from './engine';
import {readFile} from './files';
import type {Parser} from './lazy-parser';
import {emitParsed, type A2uiOutput} from './output';
import {isEventStream, readEvents, readText} from './response-streams';

/** What goes to an agent: an A2UI action or error, or what the user typed. */
export type A2uiOutgoing =
  | A2uiClientMessage
  | (A2uiAskOptions & {
      readonly text: string;
      readonly context?: JsonObject;
      readonly tools?: readonly A2uiToolDescription[];
    });

/** Options of the transports that carry plain JSON: HTTP, SSE and WebSocket. */
export interface A2uiWireOptions {
  /**
   * Shapes the JSON that is sent. `metadata` has the renderer's capabilities, the data models that
   * the agent asked for, and the app's `context` and `tools`. By default the message goes as it is.
   */
  readonly encode?: (message: A2uiOutgoing, metadata: JsonObject) => unknown;
  /** The version of `metadata`. Default: `v0.9`. */
  readonly version?: A2uiWireVersion;
}

/** Reads and writes A2UI as plain JSON, with `{text}`, `{progress}` and `{file}` objects beside it. */
export class PlainWire {
  constructor(
    private readonly channel: A2uiChannel,
    private readonly options: A2uiWireOptions,
  ) {}

  async encode(message: A2uiOutgoing): Promise<string> {
    const {encode, version = 'v0.9'} = this.options;
    const [context, tools] = [this.channel.context(), this.channel.tools()];
    const app = {...(context && {context}), ...(tools && {tools})};
    const whole = 'text' in message ? {...message, ...app} : message;
    if (!encode) return JSON.stringify(whole);
    return JSON.stringify(encode(whole, {...(await this.channel.metadata(version)), ...app}));
  }

  /** Posts a message, once. It is never repeated, since a request that failed may have arrived. */
  async post(url: string, message: A2uiOutgoing, signal?: AbortSignal): Promise<Response> {
    const headers = {'Content-Type': 'application/json'};
    return this.channel.fetch(url, {
      method: 'POST',
      headers,
      body: await this.encode(message),
      signal,
    });
  }

  /** Reads one event or frame. */
  readFrame(text: string, output: A2uiOutput, name = 'message'): void {
    if (text === '[DONE]' || /^(ping|heartbeat|keep-?alive)$/i.test(name)) return;
    const parser = this.createReader();
    emitWire([...parser.write(text), ...parser.end()], output);
  }

  /** Reads a body of JSONL, JSON or server-sent events, or, given a parser, of a model's output. */
  async readBody(response: Response, output: A2uiOutput, modelParser?: Parser): Promise<void> {
    const parser = modelParser ?? this.createReader();
    try {
      if (isEventStream(response)) {
        for await (const {data, event} of readEvents(response, this.channel)) {
          if (!modelParser) this.readFrame(data, output, event);
          else if (data !== '[DONE]') emitWire(parser.write(data), output);
        }
      } else {
        for await (const text of readText(response, this.channel)) {
          emitWire(parser.write(text), output);
        }
      }
    } finally {
      emitWire(parser.end(), output);
    }
  }

  private createReader(): OutputReader {
    return new OutputReader({jsonOnly: true, maxCharacters: this.channel.maxMessageLength});
  }
}

function emitWire(events: readonly ModelOutputEvent[], output: A2uiOutput): void {
  let from = 0;
  events.forEach((event, index) => {
    if (event.type !== 'message' || isA2uiMessage(event.message)) return;
    const {text, progress, file} = event.message;
    if (typeof text !== 'string' && typeof progress !== 'string' && !isRecord(file)) return;
    emitParsed(events.slice(from, index), output);
    from = index + 1;
    if (typeof progress === 'string') output.event({type: 'progress', text: progress});
    if (typeof text === 'string') output.event({type: 'text', text});
    if (isRecord(file)) output.event({type: 'file', file: readFile(file)});
  });
  emitParsed(events.slice(from), output);
}

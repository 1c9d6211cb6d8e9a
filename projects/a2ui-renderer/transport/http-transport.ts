import type {A2uiTransport} from 'a2ui-renderer';
import {A2uiChannel} from './channel';
import {OutputReader} from './engine';
import {loadParser, type A2uiModelTextOptions} from './lazy-parser';
import {PlainWire, type A2uiOutgoing, type A2uiWireOptions} from './plain-wire';
import type {A2uiRequestOptions} from './transport-options';

/** Options of `httpTransport`. */
export interface HttpTransportOptions
  extends A2uiRequestOptions, A2uiWireOptions, A2uiModelTextOptions {
  readonly url: string;
  /** Where questions, actions and errors are posted. Default: `url`. */
  readonly sendUrl?: string;
  /** Whether to GET `url` on connecting. Default: true. */
  readonly load?: boolean;
  /** Whether responses are a model's raw output, with prose around the messages. `express` implies it. */
  readonly modelOutput?: boolean;
}

/**
 * Talks to an agent over plain HTTP. Each response is a turn, and holds JSONL, JSON or server-sent
 * events, which are rendered as they arrive.
 *
 * ```ts
 * ui.connect(httpTransport({url: '/api/ui'}));
 * ```
 */
export function httpTransport(
  options: HttpTransportOptions,
): Required<Omit<A2uiTransport, 'save' | 'restore'>> {
  const {url, sendUrl = url, load = true, express, modelOutput = !!express} = options;
  const channel = new A2uiChannel(options);
  const wire = new PlainWire(channel, options);

  const request = (message?: A2uiOutgoing): Promise<void> =>
    channel.runTurn(async turn => {
      const {signal} = turn;
      // It loads before the request, whose answer would be lost if that failed.
      const parser = modelOutput ? (await loadParser(channel, OutputReader))({express}) : undefined;
      const response = message ? wire.post(sendUrl, message, signal) : channel.fetch(url, {signal});
      await wire.readBody(await channel.track(response), turn, parser);
    });

  return {
    ...channel.members(() => load && void request()),
    send: request,
    ask: (text, more) => void request({text, ...more}),
  };
}

import type {A2uiTransport} from 'a2ui-renderer';
import {actionOf, type A2uiWireVersion} from 'a2ui-renderer/protocol';
import {
  A2uiChannel,
  A2uiTransportError,
  type A2uiModelTextOptions,
  type A2uiRequestOptions,
  type A2uiTurn,
} from 'a2ui-renderer/transport';
import {A2uiProseWriter, randomId, readEvents} from './engine';
import {RunReader} from './run-reader';
import {Thread} from './thread';

/** Options of `agUiTransport`. */
export interface AgUiTransportOptions extends A2uiRequestOptions, A2uiModelTextOptions {
  /** Where runs are posted. It may be relative. */
  readonly url: string;
  /** The version of the capabilities in `forwardedProps`. Default: `v0.9`. */
  readonly version?: A2uiWireVersion;
  /** Whether to put the catalogs themselves in those capabilities. Default: false. */
  readonly inlineCatalogs?: boolean;
  /** Whether to render A2UI that is written in text messages. Default: only with `express`. */
  readonly parseText?: boolean;
}

/**
 * Talks to an agent over AG-UI. Each question and each action starts a run.
 *
 * ```ts
 * ui.connect(agUiTransport({url: '/api/agent'}));
 * ```
 */
export function agUiTransport(options: AgUiTransportOptions): Required<A2uiTransport> {
  const {url, version = 'v0.9', inlineCatalogs, express, parseText = !!express} = options;
  const channel = new A2uiChannel(options);
  const thread = new Thread();

  const post = async (props: object, signal: AbortSignal): Promise<Response> => {
    const input = {
      threadId: (thread.id ||= randomId()),
      runId: randomId(),
      messages: thread.history(),
      state: thread.state,
      tools: [],
      context: [],
      forwardedProps: {...(await channel.metadata(version, inlineCatalogs)), ...props},
    };
    const headers = {'Content-Type': 'application/json', Accept: 'text/event-stream'};
    return channel.fetch(url, {method: 'POST', headers, body: JSON.stringify(input), signal});
  };

  const run = async (turn: A2uiTurn, props: object, question?: string): Promise<void> => {
    // A run starts from the messages of the one before.
    await turn.earlier;
    turn.signal.throwIfAborted();
    if (question !== undefined) thread.addQuestion(question);
    const response = await channel.track(post(props, turn.signal));
    const prose = new A2uiProseWriter(turn, parseText, channel.maxMessageLength, express);
    const reader = new RunReader(thread, turn, prose, channel.labels);
    try {
      for await (const {data} of readEvents(response, channel)) {
        turn.signal.throwIfAborted();
        reader.read(data);
        if (reader.outcome === true) return;
        if (reader.outcome) throw new A2uiTransportError(reader.outcome);
      }
    } finally {
      prose.end();
    }
    throw new A2uiTransportError(channel.labels.dropped, 'offline');
  };

  return {
    ...channel.members(),
    send: async message => {
      const action = actionOf(message);
      if (action) return channel.runTurn(turn => run(turn, {a2uiAction: {userAction: action}}));
      // AG-UI has no place for an error report: a run would only make the agent answer again.
      if (!('error' in message)) throw new A2uiTransportError('AG-UI cannot carry function calls.');
    },
    ask: text => void channel.runTurn(turn => run(turn, {}, text)),
    save: () => thread.save(),
    restore: saved => thread.restore(saved),
  };
}

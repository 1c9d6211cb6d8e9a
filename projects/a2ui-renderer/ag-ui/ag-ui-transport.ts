import type {A2uiTransport} from 'a2ui-renderer';
import {actionOf} from 'a2ui-renderer/protocol';
import {A2uiChannel, A2uiTransportError} from 'a2ui-renderer/transport';
import {Runner, type AgUiTransportOptions} from './runner';

/**
 * Talks to an agent over AG-UI. Each question and each action starts a run.
 *
 * ```ts
 * ui.connect(agUiTransport({url: '/api/agent'}));
 * ```
 */
export function agUiTransport(options: AgUiTransportOptions): Required<A2uiTransport> {
  const channel = new A2uiChannel(options);
  const runner = new Runner(channel, options);
  return {
    ...channel.members(),
    send: async message => {
      const action = actionOf(message);
      if (action) return channel.runTurn(turn => runner.play({action}, turn));
      // AG-UI has no place for an error report: a run would only make the agent answer again.
      if (!('error' in message)) throw new A2uiTransportError('AG-UI cannot carry function calls.');
    },
    ask: (text, more) => void channel.runTurn(turn => runner.play({...more, text}, turn)),
    save: () => runner.thread.save(),
    restore: saved => runner.thread.restore(saved),
  };
}

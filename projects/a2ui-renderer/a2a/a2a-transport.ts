import type {AgentCard} from '@a2a-js/sdk';
import type {Signal} from '@angular/core';
import type {A2uiTransport} from 'a2ui-renderer';
import {A2uiChannel} from 'a2ui-renderer/transport';
import {A2aConversation, type A2aTransportOptions} from './conversation';

/** A link to an A2A agent. */
export interface A2aTransport extends Required<A2uiTransport> {
  /** The agent's card, once it has been read. */
  readonly card: Signal<AgentCard | undefined>;
}

/**
 * Talks to an agent over A2A 1.0 or 0.3. It needs the package `@a2a-js/sdk`, which it loads on
 * connecting.
 *
 * ```ts
 * ui.connect(a2aTransport({url: '/agent'}));
 * ```
 */
export function a2aTransport(options: A2aTransportOptions): A2aTransport {
  const channel = new A2uiChannel(options);
  const conversation = new A2aConversation(channel, options);
  return {
    // A failure shows in `state`, and the first message tries again.
    ...channel.members(() => conversation.findAgent().catch(() => undefined)),
    card: conversation.card.asReadonly(),
    send: message => channel.runTurn(turn => conversation.exchange(message, turn)),
    ask: (text, {files} = {}) =>
      void channel.runTurn(turn => conversation.exchange(text, turn, files)),
    save: () => conversation.save(),
    restore: saved => conversation.restore(saved),
  };
}

import type {AgentCard} from '@a2a-js/sdk';
import {A2uiTransportError, type A2uiChannel} from 'a2ui-renderer/transport';
import type {Deployment} from '../deployment';
import {browserStorage} from '../storage/browser-storage';
import {analystOf} from './agent-identity';

/** The address below which an agent serves everything, given its own or its card's. */
export function baseOf(url: string): string {
  return url.replace(/(\/\.well-known\/[^/]*\.json|\/)$/, '');
}

/** Whether the RizzCharts agent was at this address when the browser last looked. */
export function wasRizzCharts(url: string): boolean {
  return browserStorage.read('agent') === url;
}

/** The agent's card, if it is the RizzCharts agent. Rejects if that cannot be told now. */
export async function findRizzCharts(
  {protocol, url}: Deployment['agent'],
  channel: A2uiChannel,
): Promise<AgentCard | undefined> {
  if (protocol !== 'a2a') return undefined;
  let card: AgentCard | undefined;
  try {
    card = await (await channel.fetch(`${baseOf(url)}/.well-known/agent-card.json`)).json();
  } catch (error) {
    // Another agent may have its card elsewhere.
    const isAbsent =
      error instanceof SyntaxError || (error instanceof A2uiTransportError && error.status === 404);
    if (!isAbsent) throw error;
  }
  browserStorage.write('agent', analystOf(card) && url);
  return analystOf(card) && card;
}

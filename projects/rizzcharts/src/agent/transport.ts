import {InjectionToken} from '@angular/core';
import type {A2uiTransport} from 'a2ui-renderer';
import {a2aTransport, type A2aTransport} from 'a2ui-renderer/a2a';
import type {A2uiTransportLabels} from 'a2ui-renderer/transport';
import type {Deployment} from '../deployment';

/** A link to the agent. Only A2A has a card. */
export type AgentTransport = A2uiTransport & Partial<Pick<A2aTransport, 'card'>>;

/** Makes the link for one conversation. */
export const CREATE_TRANSPORT = new InjectionToken<() => AgentTransport>('CREATE_TRANSPORT');

/** Loads the protocol that the deployment's agent speaks. */
export async function loadTransport(
  {protocol, url}: Deployment['agent'],
  labels?: Partial<A2uiTransportLabels>,
): Promise<() => AgentTransport> {
  switch (protocol) {
    case 'a2a':
      return () => a2aTransport({url, labels});
    case 'ag-ui': {
      const {agUiTransport} = await import('a2ui-renderer/ag-ui');
      return () => agUiTransport({url, labels});
    }
    default:
      throw new Error(`config.json: agent.protocol is "${protocol}", not "a2a" or "ag-ui".`);
  }
}

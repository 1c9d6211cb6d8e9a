import {InjectionToken} from '@angular/core';
import type {A2uiSurfaceRef, A2uiTransport} from 'a2ui-renderer';
import type {A2aTransport} from 'a2ui-renderer/a2a';
import type {JsonObject} from 'a2ui-renderer/protocol';
import type {A2uiRequestOptions} from 'a2ui-renderer/transport';
import type {Deployment} from '../deployment';
import type {Language} from '../language/language';
import {analystOf} from './agent-identity';
import {wasRizzCharts} from './recognize-agent';

/** A link to the agent. Only A2A has a card. */
export type AgentTransport = A2uiTransport & Partial<Pick<A2aTransport, 'card'>>;

type CreateTransport = (canvas: () => A2uiSurfaceRef | undefined) => AgentTransport;

/** Makes the link for one conversation, given what is on its canvas. */
export const CREATE_TRANSPORT = new InjectionToken<CreateTransport>('CREATE_TRANSPORT');

/** What every request to the agent is made with. */
export const REQUEST_OPTIONS = new InjectionToken<A2uiRequestOptions>('REQUEST_OPTIONS');

/** The RizzCharts agent gives a sign of life every five seconds. */
export const rizzChartsIdleMs = 20_000;

/** Names this tab's user to the agent, which refuses a request if the cookie is another's by now. */
export function requestOptions(
  {agent, session}: Deployment,
  language: Language,
): A2uiRequestOptions {
  const sendsCookie = new URL(agent.url, document.baseURI).origin === location.origin;
  return {
    labels: language.transportLabels,
    headers: session && sendsCookie ? {'RizzCharts-User': encodeURIComponent(session.user)} : {},
  };
}

/** Loads the protocol that the deployment's agent speaks. */
export async function loadTransport(
  {protocol, url}: Deployment['agent'],
  {locale}: Language,
  options: A2uiRequestOptions,
): Promise<CreateTransport> {
  switch (protocol) {
    case 'a2a': {
      const {a2aTransport} = await import('a2ui-renderer/a2a');
      return canvas =>
        a2aTransport({
          url,
          ...options,
          idleTimeout: wasRizzCharts(url) ? rizzChartsIdleMs : undefined,
          metadata: card => analystOf(card) && {rizzcharts: situation(locale, canvas())},
        });
    }
    case 'ag-ui': {
      const {agUiTransport} = await import('a2ui-renderer/ag-ui');
      return () => agUiTransport({url, ...options});
    }
    default:
      throw new Error(`config.json: agent.protocol is "${protocol}", not "a2a" or "ag-ui".`);
  }
}

/** Tells the RizzCharts agent which day is the user's today, and which view a follow-up changes. */
function situation(locale: string, canvas: A2uiSurfaceRef | undefined): JsonObject {
  const view = canvas?.data()['refresh'];
  return {
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    language: new Intl.Locale(locale).language,
    ...(canvas && {surfaceId: canvas.id}),
    ...(view !== undefined && {view}),
  };
}

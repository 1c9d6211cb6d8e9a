// The only file that uses the SDK at run time. It is loaded when a transport connects.
import type {AgentCard, Message, StreamResponse} from '@a2a-js/sdk';
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
  type Client,
} from '@a2a-js/sdk/client';
import {A2uiTransportError, type A2uiChannel} from 'a2ui-renderer/transport';
import {cardUrls, endpointFor} from './endpoint';
import {guardResponse} from './guard-response';
import {disguiseData, revealData} from './without-buffer';

/** An agent's card, and a client that speaks its version of A2A. */
export interface Agent {
  readonly card: AgentCard;
  readonly client: Client;
  /** Sends a message with its extensions switched on, streaming if the agent can. */
  send(message: Message, signal: AbortSignal): AsyncIterable<StreamResponse>;
}

/** Reads an agent's card and makes a client for it. */
export async function findAgent(
  channel: A2uiChannel,
  url: URL,
  options: {endpoint?: URL; streaming?: boolean},
): Promise<Agent> {
  const fetchImpl: typeof fetch = async (input, init) => {
    const body = typeof init?.body === 'string' ? revealData(init.body) : undefined;
    const response = await channel.track(channel.fetch(input as string | URL, {...init, body}));
    return guardResponse(response, channel);
  };
  const sdkOptions = {fetchImpl, legacyCompat: {enabled: true}};
  const resolver = new DefaultAgentCardResolver(sdkOptions);
  const factory = new ClientFactory({
    transports: [new JsonRpcTransportFactory(sdkOptions), new RestTransportFactory(sdkOptions)],
    cardResolver: resolver,
  });

  try {
    const card = await readCard(resolver, cardUrls(url));
    const client = await factory.createFromAgentCard({
      ...card,
      capabilities: {
        extensions: [],
        streaming: card.capabilities?.streaming && options.streaming !== false,
      },
      supportedInterfaces: card.supportedInterfaces
        .filter(({protocolBinding}) => !/grpc/i.test(protocolBinding))
        .map(entry => ({...entry, url: (options.endpoint ?? endpointFor(url, entry.url)).href})),
      securitySchemes: {},
      skills: [],
    });
    return {
      card: {...card, skills: card.skills ?? []},
      client,
      send: (message, signal) => send(client, message, signal),
    };
  } catch (error) {
    if (error instanceof A2uiTransportError) throw error;
    channel.state.set('failed');
    const cause = `${url.href} has no usable agent card: ${(error as Error).message}`;
    throw new A2uiTransportError(channel.labels.unreadable(cause));
  }
}

function send(client: Client, given: Message, signal: AbortSignal): AsyncIterable<StreamResponse> {
  const message = client.protocolVersion.startsWith('0.') ? disguiseData(given) : given;
  return client.sendMessageStream(
    {tenant: '', message, configuration: undefined, metadata: undefined},
    {signal, serviceParameters: {'A2A-Extensions': message.extensions.join()}},
  );
}

async function readCard(
  resolver: DefaultAgentCardResolver,
  [url, ...others]: readonly URL[],
): Promise<AgentCard> {
  try {
    return await resolver.resolve(url.href, url.href);
  } catch (error) {
    const isMissing = error instanceof A2uiTransportError && error.status === 404;
    if (isMissing && others.length) return readCard(resolver, others);
    throw error;
  }
}

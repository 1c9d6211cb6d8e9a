import {SendMessageRequest, TaskState, type Part, type Task} from '@a2a-js/sdk';
import {ClientFactory, JsonRpcTransportFactory, type Client} from '@a2a-js/sdk/client';
import {catalogIdFor, dashboardCatalog, type Catalog} from 'a2ui-renderer/protocol';
import {randomUUID} from 'node:crypto';

/** A message on the wire, which tests look into freely. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Wire = any;

export interface ClientOptions {
  /** `null` for a client without A2UI. */
  readonly version?: 'v0.8' | 'v0.9' | 'v0.9.1' | null;
  readonly catalog?: Catalog;
  readonly token?: string;
  readonly contextId?: string;
  /** What the dashboard says of itself. */
  readonly app?: {timeZone?: string; language?: string; view?: unknown};
}

export const extensionUri = (version: string) => `https://a2ui.org/a2a-extension/a2ui/${version}`;

/** What has arrived of an answer. */
export class Answer {
  taskId = '';
  state = TaskState.TASK_STATE_UNSPECIFIED;
  text = '';
  readonly progress: string[] = [];
  readonly messages: Wire[] = [];

  /** The bodies of the messages of one kind. */
  all(kind: string): Wire[] {
    return this.messages.flatMap(message => message[kind] ?? []);
  }

  /** The whole data model, the components and the id of a v0.9 answer. */
  get data(): Wire {
    return this.all('updateDataModel').findLast(update => update.path === '/')?.value;
  }
  get components(): Wire[] {
    return this.all('updateComponents').flatMap(update => update.components);
  }
  get surfaceId(): string {
    return this.all('createSurface').at(-1).surfaceId;
  }

  addTask(task: Task) {
    this.taskId = task.id;
    this.state = task.status!.state;
    this.addParts([
      ...task.artifacts.flatMap(({parts}) => parts),
      ...(task.status!.message?.parts ?? []),
    ]);
    return this;
  }

  addParts(parts: Part[] = []) {
    for (const {content, metadata} of parts) {
      if (content?.$case === 'data') this.messages.push(...[content.value].flat());
      else if (metadata?.['progress']) this.progress.push(content!.value as string);
      else this.text += content!.value;
    }
  }
}

/** One conversation, through the official A2A 1.0 client. */
export class TestClient {
  readonly contextId: string;
  readonly a2a: Promise<Client>;

  constructor(
    url: string,
    private readonly options: ClientOptions = {},
  ) {
    const {version = 'v0.9', token, contextId = randomUUID()} = options;
    const fetchImpl: typeof fetch = (input, init) => {
      const headers = new Headers(init?.headers);
      if (token) headers.set('Authorization', `Bearer ${token}`);
      if (version) headers.set('A2A-Extensions', extensionUri(version));
      return fetch(input, {...init, headers});
    };
    this.contextId = contextId;
    this.a2a = new ClientFactory({
      transports: [new JsonRpcTransportFactory({fetchImpl})],
    }).createFromUrl(url);
  }

  /** Streams an answer to a question or to A2UI messages, into `answer` as it arrives. */
  async ask(input: string | Wire, answer = new Answer()): Promise<Answer> {
    for await (const {payload} of (await this.a2a).sendMessageStream(this.request(input))) {
      if (payload?.$case === 'task') answer.addTask(payload.value);
      if (payload?.$case === 'artifactUpdate') answer.addParts(payload.value.artifact!.parts);
      if (payload?.$case === 'statusUpdate') {
        answer.state = payload.value.status!.state;
        answer.addParts(payload.value.status!.message?.parts);
      }
    }
    return answer;
  }

  async askWithoutStreaming(input: string | Wire): Promise<Answer> {
    return new Answer().addTask((await (await this.a2a).sendMessage(this.request(input))) as Task);
  }

  /** Fires a v0.9 component's action, with what the component or its bindings would add. */
  act(from: Answer, componentId: string, context: object): Promise<Answer> {
    const {event} = from.components.find(({id}) => id === componentId).action;
    const source = {
      surfaceId: from.surfaceId,
      sourceComponentId: componentId,
      timestamp: new Date().toISOString(),
    };
    return this.ask({
      version: 'v0.9',
      action: {...source, name: event.name, context: {...event.context, ...context}},
    });
  }

  request(input: string | Wire): SendMessageRequest {
    const {version = 'v0.9', catalog = dashboardCatalog} = this.options;
    const capabilities = {
      supportedCatalogIds: [catalogIdFor(catalog, version === 'v0.8' ? 'v0.8' : 'v0.9')],
    };
    return SendMessageRequest.fromJSON({
      message: {
        messageId: randomUUID(),
        contextId: this.contextId,
        role: 'ROLE_USER',
        parts: [typeof input === 'string' ? {text: input} : {data: input}],
        metadata: version && {
          rizzcharts: this.options.app,
          a2uiClientCapabilities: version === 'v0.8' ? capabilities : {[version]: capabilities},
        },
      },
    });
  }
}

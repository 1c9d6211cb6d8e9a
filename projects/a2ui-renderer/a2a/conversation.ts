import type {AgentCard, Message, Part, StreamResponse} from '@a2a-js/sdk';
import {signal, type WritableSignal} from '@angular/core';
import type {A2uiFile} from 'a2ui-renderer';
import {
  actionOf,
  type A2uiClientMessage,
  type A2uiWireVersion,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {
  A2uiTransportError,
  type A2uiChannel,
  type A2uiModelTextOptions,
  type A2uiRequestOptions,
  type A2uiRetryOptions,
  type A2uiTurn,
} from 'a2ui-renderer/transport';
import {A2uiProseWriter, absoluteUrl, loadParser, randomId, whenLoaded} from './engine';
import {negotiate, type Extension} from './extension';
import {filePart, takeUploads} from './files';
import {followTask, type Following} from './follow-task';
import {contextPart, dataPart, textPart, type PartShape} from './parts';
import {recallTask} from './recall-task';
import {ReplyReader} from './reply-reader';
import type {Agent} from './sdk-client';
import {TaskRecord, taskState, userRole} from './task-record';

/** Options of `a2aTransport`. */
export interface A2aTransportOptions extends A2uiRequestOptions, A2uiModelTextOptions {
  /** The agent's address, or its card's. It may be relative. Requests stay below it. */
  readonly url: string;
  /** Where to send requests, for an agent that takes them elsewhere than below `url`. */
  readonly endpoint?: string;
  /** The A2UI version to ask for. By default, the newest release that the card offers. */
  readonly version?: A2uiWireVersion;
  /** Whether to send the catalogs themselves to an agent that accepts them. Default: false. */
  readonly inlineCatalogs?: boolean;
  /** Gives your own entries for a message's `metadata`. It is called for each message. */
  readonly metadata?: (card: AgentCard) => JsonObject | undefined;
  /** Whether to stream from an agent that can. Default: true. */
  readonly streaming?: boolean;
  /** Whether to render A2UI that is written in text. Default: with `express`, or if the card omits A2UI. */
  readonly parseText?: boolean;
  /** How to ask for the rest of an answer after a drop. Default: 8 attempts without news. */
  readonly retry?: A2uiRetryOptions;
}

/** One A2A context: sends the user's messages and follows the tasks that they start. */
export class A2aConversation {
  readonly card: WritableSignal<AgentCard | undefined> = signal(undefined);

  private contextId = '';
  private agent: Promise<Agent> | undefined;
  private shape: PartShape | undefined;
  /** The task that the next message answers. */
  private waitingTask: TaskRecord | undefined;
  /** A task that waited before a reload or a failed request, and may still. */
  private unsureTaskId = '';
  private readonly openTasks = new Set<TaskRecord>();

  constructor(
    private readonly channel: A2uiChannel,
    private readonly options: A2aTransportOptions,
  ) {}

  save(): JsonObject {
    const taskId = this.waitingTask?.id ?? this.unsureTaskId;
    return {contextId: this.contextId, ...(taskId && {taskId})};
  }

  restore(saved: unknown): void {
    const {contextId, taskId} = Object(saved) as Record<string, unknown>;
    this.contextId = typeof contextId === 'string' ? contextId : '';
    this.unsureTaskId = typeof taskId === 'string' ? taskId : '';
    this.waitingTask = undefined;
  }

  /** Loads the SDK and the agent's card, once, or again if that failed. */
  findAgent(): Promise<Agent> {
    return (this.agent ??= this.loadAgent().catch(error => {
      this.agent = undefined;
      throw error;
    }));
  }

  /** Sends a question or an A2UI message, and reads the reply. */
  async exchange(
    input: string | A2uiClientMessage,
    turn: A2uiTurn,
    files: readonly A2uiFile[] = [],
  ): Promise<void> {
    if (this.mustWait(input)) await turn.earlier;
    const {card, client, send} = await this.findAgent();
    const extension = negotiate(card, this.options.version);
    const {express, parseText = !!express || !extension.isDeclared, retry = {}} = this.options;
    const parser = parseText ? (await loadParser(this.channel))({express}) : undefined;
    const message = await this.compose(this.partsOf(input, files), card, extension);
    const recalled =
      this.unsureTaskId && (await recallTask(this.channel, client, this.unsureTaskId, turn.signal));
    turn.signal.throwIfAborted();

    // Another message may have taken up the task meanwhile.
    const task = this.waitingTask ?? ((this.unsureTaskId && recalled) || new TaskRecord());
    this.unsureTaskId = '';
    this.waitingTask = task.state = undefined;
    const prose = new A2uiProseWriter(turn, parser);
    const reply = new ReplyReader(this.channel, task, turn, prose);
    turn.signal.addEventListener('abort', () => {
      // The task may have ended meanwhile, or be one that cannot be cancelled.
      if (task.id)
        client.cancelTask({tenant: '', id: task.id, metadata: {}}).catch(() => undefined);
    });
    this.openTasks.add(task);
    try {
      const following = {client, task, reply, retry, signal: turn.signal};
      await this.readReply(send({...message, taskId: task.id}, turn.signal), following);
    } catch (error) {
      if (!task.state && !turn.signal.aborted) this.unsureTaskId = task.id;
      throw error;
    } finally {
      this.openTasks.delete(task);
      prose.end();
    }
    if (task.awaitsUser) this.waitingTask = task;
    this.conclude(task, reply, turn);
  }

  /** The first reply names the context. An error can wait until the agent has finished. */
  private mustWait(input: string | A2uiClientMessage): boolean {
    if (!this.contextId || typeof input === 'string') return !this.contextId;
    // A task that has stopped for a tool's result is continued. One that runs on must hear at once.
    if ('rendererFunctionResponse' in input)
      return ![...this.openTasks].some(task => task.isRunning);
    return 'error' in input;
  }

  private partsOf(input: string | A2uiClientMessage, files: readonly A2uiFile[]): Part[] {
    const isText = typeof input === 'string';
    const context = isText || actionOf(input) ? this.channel.context() : undefined;
    const rest = [...files.map(file => filePart(file)), ...(context ? [contextPart(context)] : [])];
    if (isText) return input || !files.length ? [textPart(input), ...rest] : rest;
    const [message, uploads] = takeUploads(input);
    return [dataPart(message, this.shape), ...uploads, ...rest];
  }

  private async loadAgent(): Promise<Agent> {
    const {url, endpoint, streaming} = this.options;
    const {findAgent} = await whenLoaded(import('./sdk-client'), this.channel.labels);
    const agent = await findAgent(this.channel, absoluteUrl(url), {
      endpoint: endpoint ? absoluteUrl(endpoint) : undefined,
      streaming,
    });
    this.card.set(agent.card);
    return agent;
  }

  private async compose(
    parts: Part[],
    card: AgentCard,
    {uri, version, acceptsInlineCatalogs}: Extension,
  ): Promise<Message> {
    const inlineCatalogs = acceptsInlineCatalogs && this.options.inlineCatalogs;
    const a2uiTools = this.channel.tools();
    return {
      messageId: randomId(),
      contextId: this.contextId,
      taskId: '',
      role: userRole,
      parts,
      metadata: {
        ...this.options.metadata?.(card),
        ...(await this.channel.metadata(version, inlineCatalogs)),
        ...(a2uiTools && {a2uiTools}),
      },
      extensions: [uri],
      referenceTaskIds: [],
    };
  }

  private async readReply(
    stream: AsyncIterable<StreamResponse>,
    following: Following,
  ): Promise<void> {
    const {task, reply, signal} = following;
    let hasAnswered = false;
    let fault: unknown;
    try {
      for await (const {payload} of stream) {
        if (!payload || signal.aborted) continue;
        hasAnswered = true;
        this.contextId = payload.value.contextId || this.contextId;
        await reply.read(payload);
        this.shape = reply.shape ?? this.shape;
        if (payload.$case === 'statusUpdate' && task.state && !task.isRunning) break;
        // Some agents answer with a message and never close their task.
        if (payload.$case === 'message') task.state = taskState.completed;
      }
    } catch (error) {
      // The SDK wraps an agent's own error in words about the stream.
      const {cause} = error as Error;
      fault = cause ?? error;
      // A stream that dropped, or had an event too large or malformed, leaves the task to ask for.
      if (!task.isRunning || (cause && !(cause instanceof SyntaxError))) throw fault;
    }
    await followTask(following);
    if (task.isRunning || !hasAnswered) {
      throw fault ?? new A2uiTransportError(this.channel.labels.dropped, 'offline');
    }
  }

  private conclude(task: TaskRecord, reply: ReplyReader, turn: A2uiTurn): void {
    const {labels} = this.channel;
    if (task.hasFailed) throw new A2uiTransportError(reply.failure || labels.failed);
    if (task.awaitsUser) {
      turn.needInput([
        {id: task.id, kind: task.state === taskState.authRequired ? 'signIn' : 'input'},
      ]);
    }
    if (task.state === taskState.canceled) {
      task.id = '';
      turn.cancel();
    }
  }
}

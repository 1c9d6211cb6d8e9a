import {Artifact, Message, Part, Role, Task, TaskState, type TaskStatus} from '@a2a-js/sdk';
import {AgentEvent, type ExecutionEventBus, type RequestContext} from '@a2a-js/sdk/server';
import type {JsonObject} from 'a2ui-renderer/protocol';
import {randomUUID} from 'node:crypto';
import type {Reply} from '../turn/turn';
import type {A2uiExtension} from './negotiation';

/** Each update rewrites the stored task, so tokens go out in batches. */
const batchMs = 60;

/** Sends an answer as one A2A artifact that grows, with progress in the task's status. */
export class TaskReply implements Reply {
  readonly #ids: {taskId: string; contextId: string};
  #pending: (string | JsonObject)[] = [];
  #timer?: NodeJS.Timeout;
  #started = false;

  constructor(
    private readonly request: RequestContext,
    private readonly bus: ExecutionEventBus,
    private readonly extension: A2uiExtension | undefined,
    readonly streaming: boolean,
  ) {
    const {taskId, contextId} = (this.#ids = {
      taskId: request.taskId,
      contextId: request.contextId,
    });
    const status = this.#status(TaskState.TASK_STATE_WORKING);
    bus.publish(AgentEvent.task({...Task.fromJSON({id: taskId, contextId}), status}));
  }

  progress(text: string): void {
    if (!this.streaming) return;
    this.#flush(false);
    this.#publishStatus(TaskState.TASK_STATE_WORKING, [
      Part.fromJSON({text, metadata: {progress: true}}),
    ]);
  }

  text(text: string): void {
    const last = this.#pending.at(-1);
    if (typeof last === 'string') this.#pending[this.#pending.length - 1] = last + text;
    else this.#pending.push(text);
    this.#flushSoon();
  }

  a2ui(messages: readonly JsonObject[]): void {
    this.#pending = this.#pending.concat(messages);
    this.#flushSoon();
  }

  /** Ends the task, with a message for the user where it did not complete. */
  end(state: TaskState, text?: string): void {
    // The SDK stores an artifact update twice once a cancel request is listening as well.
    const unsent = state === TaskState.TASK_STATE_CANCELED ? this.#takeParts() : [];
    this.#flush(true);
    this.#publishStatus(state, [...unsent, ...(text ? [Part.fromJSON({text})] : [])]);
  }

  #flushSoon(): void {
    if (this.streaming) this.#timer ??= setTimeout(() => this.#flush(false), batchMs);
  }

  #flush(lastChunk: boolean): void {
    const parts = this.#takeParts();
    if (!parts.length) return;
    const artifact = {...Artifact.fromJSON({artifactId: this.#ids.taskId, name: 'answer'}), parts};
    this.bus.publish(
      AgentEvent.artifactUpdate({
        ...this.#ids,
        artifact,
        append: this.#started,
        lastChunk,
        metadata: undefined,
      }),
    );
    this.#started = true;
  }

  #takeParts(): Part[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#pending
      .splice(0)
      .map(item => (typeof item === 'string' ? Part.fromJSON({text: item}) : this.#dataPart(item)));
  }

  #dataPart(message: JsonObject): Part {
    const {version, wireVersion, mimeType} = this.extension!;
    const spelled = version === 'v0.8' ? message : {...message, version: wireVersion};
    // From v0.9 a part holds a list, which A2A 0.3 cannot carry.
    const asList = version !== 'v0.8' && this.request.context.requestedVersion !== '0.3';
    return Part.fromJSON({
      data: asList ? [spelled] : spelled,
      mediaType: mimeType,
      metadata: {mimeType},
    });
  }

  #publishStatus(state: TaskState, parts: Part[]): void {
    this.bus.publish(
      AgentEvent.statusUpdate({
        ...this.#ids,
        status: this.#status(state, parts),
        metadata: undefined,
      }),
    );
  }

  #status(state: TaskState, parts: Part[] = []): TaskStatus {
    const envelope = Message.fromJSON({...this.#ids, messageId: randomUUID()});
    const message = parts.length ? {...envelope, role: Role.ROLE_AGENT, parts} : undefined;
    return {state, message, timestamp: new Date().toISOString()};
  }
}

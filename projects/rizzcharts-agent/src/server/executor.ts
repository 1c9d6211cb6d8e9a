import {TaskState} from '@a2a-js/sdk';
import type {AgentExecutor, ExecutionEventBus, RequestContext, TaskStore} from '@a2a-js/sdk/server';
import {setImmediate as nextLoopTurn} from 'node:timers/promises';
import type {Log} from '../log';
import type {SalesAgent} from '../turn/sales-agent';
import {readClientInput} from './client-input';
import {chooseDisplay, chooseExtension, impliedExtension} from './negotiation';
import {isStreaming} from './request-handler';
import {TaskReply} from './task-reply';

const finalStates = {
  answered: TaskState.TASK_STATE_COMPLETED,
  rejected: TaskState.TASK_STATE_REJECTED,
  failed: TaskState.TASK_STATE_FAILED,
};
const canceled = new DOMException('The task was canceled.', 'AbortError');
const cancelCheckMs = 1000;

/** Runs each A2A message as a task of one turn. */
export class SalesExecutor implements AgentExecutor {
  readonly #running = new Map<
    AbortController,
    {readonly taskId: string; readonly done: Promise<void>}
  >();
  #queue = Promise.resolve();
  #isDraining = false;

  constructor(
    private readonly agent: SalesAgent,
    private readonly tasks: TaskStore,
    private readonly log: Log,
  ) {}

  async execute(request: RequestContext, bus: ExecutionEventBus): Promise<void> {
    const controller = new AbortController();
    if (this.#isDraining) controller.abort();
    // A cancel request that reaches another replica can only mark the stored task.
    const watch = setInterval(async () => {
      const task = await this.tasks.load(request.taskId, request.context).catch(() => undefined);
      if (task?.status?.state === TaskState.TASK_STATE_CANCELED) controller.abort(canceled);
    }, cancelCheckMs);
    const done = this.#run(request, bus, controller.signal).finally(() => {
      clearInterval(watch);
      this.#running.delete(controller);
    });
    this.#running.set(controller, {taskId: request.taskId, done});
    await done;
  }

  async cancelTask(taskId: string): Promise<void> {
    for (const [controller, run] of this.#running) {
      if (run.taskId === taskId) controller.abort(canceled);
    }
  }

  /** Waits for the answers under way, and fails those that take longer than `graceMs`. */
  async drain(graceMs: number): Promise<void> {
    this.#isDraining = true;
    const deadline = setTimeout(
      () => this.#running.forEach((_, controller) => controller.abort()),
      graceMs,
    );
    await Promise.allSettled([...this.#running.values()].map(run => run.done));
    clearTimeout(deadline);
  }

  async #run(request: RequestContext, bus: ExecutionEventBus, signal: AbortSignal): Promise<void> {
    const {userMessage: message, context, taskId, contextId} = request;
    const extension =
      chooseExtension([...(context.requestedExtensions ?? []), ...(message.extensions ?? [])]) ??
      impliedExtension(message);
    const reply = new TaskReply(request, bus, extension, isStreaming(context));
    const caller = context.user!.userName;
    const started = Date.now();
    // On SQLite a whole turn runs without a pause, and Node accepts one connection each time round
    // its event loop. Unless turns start one to a round, open connections starve the waiting ones.
    await (this.#queue = this.#queue.then(() => nextLoopTurn()));
    const outcome = await this.agent.answer({
      caller,
      conversationId: contextId,
      input: readClientInput(message),
      display: extension && chooseDisplay(message, extension),
      reply,
      signal,
    });
    const isCanceled = signal.reason === canceled && outcome.end === 'failed';
    if (isCanceled) reply.end(TaskState.TASK_STATE_CANCELED);
    else reply.end(finalStates[outcome.end], 'text' in outcome ? outcome.text : undefined);
    this.log('turn', {
      caller,
      taskId,
      end: isCanceled ? 'canceled' : outcome.end,
      ms: Date.now() - started,
    });
  }
}

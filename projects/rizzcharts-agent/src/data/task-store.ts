import {setTimeout as sleep} from 'node:timers/promises';
import {TaskState, type ListTasksRequest, type ListTasksResponse, type Task} from '@a2a-js/sdk';
import {A2AError} from '@a2a-js/sdk/errors';
import type {ServerCallContext} from '@a2a-js/sdk/server';
import {DatabaseTaskStore} from '@a2a-js/sdk/server/database';
import {throwDatabaseFailure} from './database-failure';
import type {Tables} from './schema';

/**
 * A2A tasks in the database. A caller (`context.user.userName`) sees only their own. The SDK stores
 * a task's end some time after its answer is over, so this notes which ends are still to come.
 */
export class TrackedTaskStore extends DatabaseTaskStore<Tables> {
  private readonly working = new Set<string>();

  override async save(task: Task, context: ServerCallContext): Promise<void> {
    if (isWorking(task)) this.working.add(task.id);
    try {
      await super.save(task, context);
      this.noteEnd(task);
    } catch (error) {
      // The SDK gives the task up.
      this.working.delete(task.id);
      throwDatabaseFailure(error);
    }
  }

  override async load(id: string, context: ServerCallContext): Promise<Task | undefined> {
    const task = await super.load(id, context).catch(throwDatabaseFailure);
    // Another replica may have canceled it, and then it is not saved again.
    if (task) this.noteEnd(task);
    return task;
  }

  override list(request: ListTasksRequest, context: ServerCallContext): Promise<ListTasksResponse> {
    return super.list(request, context).catch(error => {
      if (error instanceof A2AError) throw error;
      throwDatabaseFailure(error);
    });
  }

  /** Waits, for `limitMs` at most, until the end of each task that began here is stored. */
  async allEnded(limitMs: number): Promise<void> {
    const deadline = Date.now() + limitMs;
    while (this.working.size && Date.now() < deadline) await sleep(10);
  }

  private noteEnd(task: Task): void {
    if (!isWorking(task)) this.working.delete(task.id);
  }
}

function isWorking(task: Task): boolean {
  return task.status?.state === TaskState.TASK_STATE_WORKING;
}

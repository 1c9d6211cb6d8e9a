import type {StreamResponse} from '@a2a-js/sdk';
import type {Client} from '@a2a-js/sdk/client';
import {A2uiTransportError, type A2uiRetryOptions} from 'a2ui-renderer/transport';
import {backOff, SilenceError} from './engine';
import type {ReplyReader} from './reply-reader';
import type {TaskRecord} from './task-record';

/** What it takes to follow a task whose stream has ended. */
export interface Following {
  readonly client: Client;
  readonly task: TaskRecord;
  readonly reply: ReplyReader;
  readonly retry: A2uiRetryOptions;
  readonly signal: AbortSignal;
}

const unreachableAttempts = 3;

/**
 * Asks for a running task until it stops, and reads what is new. Gives up, leaving it running, when
 * the agent stays out of reach, no longer knows the task, or has had no news for some time.
 */
export async function followTask({client, task, reply, retry, signal}: Following): Promise<void> {
  let failures = 0;
  for (let quiet = 0; task.isRunning && quiet < (retry.attempts ?? 8); quiet++) {
    await backOff(quiet, retry, signal);
    const {news} = reply;
    let payload: StreamResponse['payload'];
    try {
      payload = {$case: 'task', value: await client.getTask({tenant: '', id: task.id}, {signal})};
    } catch (error) {
      // The user has waited out one silence already.
      if (error instanceof SilenceError) throw error;
      const isTemporary = error instanceof A2uiTransportError && error.isTemporary;
      if (isTemporary && ++failures < unreachableAttempts) continue;
      return;
    }
    failures = 0;
    await reply.read(payload);
    if (reply.news > news) quiet = -1;
  }
}

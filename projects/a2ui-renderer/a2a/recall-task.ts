import type {Client} from '@a2a-js/sdk/client';
import {A2uiTransportError, type A2uiChannel, type A2uiOutput} from 'a2ui-renderer/transport';
import {A2uiProseWriter} from './engine';
import {ReplyReader} from './reply-reader';
import {TaskRecord} from './task-record';

const nowhere: A2uiOutput = {messages: () => undefined, event: () => undefined};

/**
 * Gives a task if it still waits for the user. What it holds counts as read, so that nothing shows
 * twice and no tool is called twice.
 */
export async function recallTask(
  channel: A2uiChannel,
  client: Client,
  id: string,
  signal: AbortSignal,
): Promise<TaskRecord | undefined> {
  const task = new TaskRecord();
  try {
    const value = await client.getTask({tenant: '', id}, {signal});
    await new ReplyReader(channel, task, nowhere, new A2uiProseWriter(nowhere)).read({
      $case: 'task',
      value,
    });
  } catch (error) {
    signal.throwIfAborted();
    const mayPass =
      error instanceof A2uiTransportError && (error.isTemporary || error.status === 401);
    // Otherwise the agent has forgotten the task, or cannot say.
    if (mayPass) throw error;
  }
  return task.awaitsUser ? task : undefined;
}

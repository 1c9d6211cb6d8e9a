import {DAY_MS} from './days';
import type {Database} from './schema';

const INTERVAL_MS = 5 * 60_000;

/** How long things are kept. */
export interface Retention {
  /** Days after its last change that a task or conversation is deleted. 30 by default. */
  readonly retentionDays?: number;
  /** Minutes of silence after which a running task counts as abandoned. 15 by default. */
  readonly abandonedMinutes?: number;
}

/**
 * Deletes old tasks and conversations, and fails tasks whose replica died.
 * Any number of replicas may run it at once.
 */
export async function runUpkeep(
  db: Database,
  {retentionDays = 30, abandonedMinutes = 15}: Retention = {},
  now: number = Date.now(),
): Promise<void> {
  const expiry = Math.round(now - retentionDays * DAY_MS);
  await db.deleteFrom('conversations').where('updated_at', '<', expiry).execute();
  // The SDK stores 0 for a task whose status has no timestamp yet.
  await db
    .deleteFrom('tasks')
    .where(eb => eb.between('status_last_updated', 1, expiry))
    .execute();

  const status = {state: 'TASK_STATE_FAILED', timestamp: new Date(now).toISOString()};
  await db
    .updateTable('tasks')
    .set({status_state: status.state, status: JSON.stringify(status), status_last_updated: now})
    .where('status_state', 'in', ['TASK_STATE_SUBMITTED', 'TASK_STATE_WORKING'])
    .where(eb => eb.between('status_last_updated', 1, Math.round(now - abandonedMinutes * 60_000)))
    .execute();
}

/** Runs upkeep every five minutes. Await the function that it returns before closing `db`. */
export function startUpkeep(
  db: Database,
  {onError, ...retention}: Retention & {readonly onError: (error: unknown) => void},
): () => Promise<void> {
  let running = Promise.resolve();
  const timer = setInterval(() => {
    running = running.then(() => runUpkeep(db, retention)).catch(onError);
  }, INTERVAL_MS).unref();
  return () => {
    clearInterval(timer);
    return running;
  };
}

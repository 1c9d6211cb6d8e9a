import type {TaskStore} from '@a2a-js/sdk/server';
import {DatabaseTaskStore} from '@a2a-js/sdk/server/database';
import type {Database} from './schema';

/** A2A tasks in the database. A caller (`context.user.userName`) sees only their own. */
export function createTaskStore(db: Database): TaskStore {
  return new DatabaseTaskStore(db);
}

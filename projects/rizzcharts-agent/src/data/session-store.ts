import {randomUUID} from 'node:crypto';
import type {Database} from './schema';

/** Knows which sessions are open, so that signing out ends one on every replica. */
export class SessionStore {
  constructor(private readonly db: Database) {}

  /** Opens a session, and gives its id. */
  async start(expiresAt: number): Promise<string> {
    const id = randomUUID();
    await this.db.deleteFrom('sessions').where('expires_at', '<', Date.now()).execute();
    await this.db.insertInto('sessions').values({id, expires_at: expiresAt}).execute();
    return id;
  }

  async isOpen(id: string): Promise<boolean> {
    const query = this.db.selectFrom('sessions').select('id').where('id', '=', id);
    return !!(await query.executeTakeFirst());
  }

  async end(id: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('id', '=', id).execute();
  }
}

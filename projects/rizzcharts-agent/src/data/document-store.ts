import {randomUUID} from 'node:crypto';
import type {Database} from './schema';

/** Names a document. Two callers who use the same key have separate documents. */
export interface DocumentKey {
  readonly caller: string;
  readonly key: string;
}

/** A document to store. */
export interface DocumentChange {
  /** The version that it replaces. A new document has none. */
  readonly version?: string;
  readonly value: unknown;
  /** What a list shows of it. */
  readonly summary?: unknown;
  /** The A2A context that is deleted with it. */
  readonly contextId?: string;
}

/** The dashboard's conversations and boards, as JSON that the agent does not look into. */
export class DocumentStore {
  constructor(private readonly db: Database) {}

  async list(caller: string): Promise<{key: string; version: string; summary: unknown}[]> {
    const rows = await this.db
      .selectFrom('documents')
      .select(['key', 'version', 'summary'])
      .where('caller', '=', caller)
      .execute();
    return rows.map(row => ({...row, summary: JSON.parse(row.summary)}));
  }

  async read(name: DocumentKey): Promise<{version: string; value: unknown} | undefined> {
    const row = await this.db
      .selectFrom('documents')
      .select(['version', 'value'])
      .where(eb => eb.and(name))
      .executeTakeFirst();
    return row && {version: row.version, value: JSON.parse(row.value)};
  }

  /** Gives the new version, or `undefined` and no change if another writer came first. */
  async write(name: DocumentKey, change: DocumentChange): Promise<string | undefined> {
    const {version} = change;
    const row = {
      version: randomUUID(),
      context_id: change.contextId ?? null,
      summary: JSON.stringify(change.summary ?? null),
      value: JSON.stringify(change.value),
    };
    const written = await (version === undefined
      ? this.db
          .insertInto('documents')
          .values({...name, ...row})
          .onConflict(conflict => conflict.doNothing())
          .returning('version')
          .executeTakeFirst()
      : this.db
          .updateTable('documents')
          .set(row)
          .where(eb => eb.and({...name, version}))
          .returning('version')
          .executeTakeFirst());
    return written?.version;
  }

  /** Deletes a document, with the tasks and the remembered turns of its context. */
  async remove(name: DocumentKey): Promise<void> {
    const {caller} = name;
    await this.db.transaction().execute(async transaction => {
      const removed = await transaction
        .deleteFrom('documents')
        .where(eb => eb.and(name))
        .returning('context_id')
        .executeTakeFirst();
      const id = removed?.context_id;
      if (!id) return;
      await transaction
        .deleteFrom('conversations')
        .where(eb => eb.and({caller, id}))
        .execute();
      await transaction
        .deleteFrom('tasks')
        .where(eb => eb.and({tenant: '', owner: caller, context_id: id}))
        .execute();
    });
  }
}

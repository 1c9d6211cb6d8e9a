import type {TaskRow} from '@a2a-js/sdk/server/database';
import type {ColumnType, Kysely} from 'kysely';
import type {Day} from './days';

/** A 64-bit integer, which PostgreSQL's driver reads back as text. */
type BigInteger = ColumnType<number | string, number, number>;

/** The tables, as the migrations leave them. docs/sales-data.md describes each. */
export interface Tables {
  sales_versions: {
    id: string;
    dataset: string;
    previous: string | null;
    record: string | null;
    history: string | null;
    created_at: BigInteger;
  };
  sales_parts: {version: string; number: number; bytes: Buffer};
  sales_in_use: {version: string | null; latest: string | null; generated_from: Day | null};
  uploads: {id: string; caller: string; created_at: BigInteger};
  upload_parts: {upload: string; number: number; bytes: Buffer};
  tasks: TaskRow;
  conversations: {caller: string; id: string; turns: number; state: string; updated_at: BigInteger};
  turns: {caller: string; conversation_id: string; number: number; messages: string};
  sessions: {id: string; expires_at: BigInteger};
  health: {id: number; filling: string};
  documents: {
    caller: string;
    key: string;
    version: string;
    context_id: string | null;
    summary: string;
    value: string;
  };
}

/** The agent's database, on SQLite or PostgreSQL. Close it with `destroy()`. */
export type Database = Kysely<Tables>;

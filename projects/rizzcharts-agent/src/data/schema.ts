import type {TaskRow} from '@a2a-js/sdk/server/database';
import type {ColumnType, Generated, Kysely} from 'kysely';
import type {Day} from './days';

/** A 64-bit integer, which PostgreSQL's driver reads back as text. */
type BigInteger = ColumnType<number | string, number, number>;

interface Rollup {
  /** `YYYY-MM`. */
  month: string;
  store_id: number;
  product_id: number;
  cents: BigInteger;
}

/** The tables, as the migrations leave them. docs/sales-data.md describes each. */
export interface Tables {
  dataset: {source: 'generated' | 'imported'; currency: string};
  stores: {
    id: number;
    name: string;
    region: string;
    state: string | null;
    city: string | null;
    lat: number | null;
    lng: number | null;
    first_day: Day | null;
  };
  products: {id: number; category: string; subcategory: string | null};
  sales: {
    key: string;
    day: Day;
    store_id: number;
    product_id: number;
    cents: BigInteger;
    /** How many identical sales this row stands for. */
    copies: Generated<number>;
  };
  daily_sales: Rollup & {day: Day};
  monthly_sales: Rollup;
  imports: {key_columns: string; first_day: Day; last_day: Day};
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

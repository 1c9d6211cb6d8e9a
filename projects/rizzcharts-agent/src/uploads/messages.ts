// What the routes under /agent/data answer. It is plain JSON, and the dashboard shares these types.
import type {ImportProgress, Refusal} from '../import/preview';

/** The sales that answers come from, and what the caller may do about them. */
export interface DataStatus {
  /** Changes whenever other sales are put in use. */
  readonly version: string;
  readonly generated: boolean;
  readonly mayChange: boolean;
  readonly maxUploadBytes: number;
  /** Questions that fit the sales, by language. */
  readonly suggestions: Readonly<Record<string, readonly string[]>>;
}

/** Why a request was not carried out. */
export interface Problem extends Omit<Refusal, 'code'> {
  readonly code:
    | Refusal['code']
    | 'forbidden'
    | 'expired' // The upload is no longer kept.
    | 'failed';
}

/** How far a preview or an import has come. Once it is `storing`, it is as good as done. */
export type Progress = ImportProgress | {readonly step: 'waiting' | 'storing'};

/** An event in the answer to a preview or an import. A result or a problem ends it. */
export type JobEvent<Result> =
  {readonly progress: Progress} | {readonly result: Result} | {readonly problem: Problem};

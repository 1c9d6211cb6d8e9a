// What the routes under /agent/data answer. It is plain JSON, and the dashboard shares these types.
import type {ImportProgress, ImportRecord, Preview, Refusal} from '../import/preview';

/** The sales that answers come from, and what the caller may do about them. */
export interface DataStatus {
  /** Changes whenever other sales are put in use. */
  readonly version: string;
  readonly generated: boolean;
  readonly rows: number;
  readonly days: {readonly from: string; readonly to: string};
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

/** How far a preview or an import has come. */
export type Progress = ImportProgress | {readonly step: 'waiting' | 'storing'};

/** How a file was read. It has a record if it was imported, which an open question prevents. */
export interface Outcome {
  readonly preview: Preview;
  readonly record?: ImportRecord;
}

/** An event in the answer to a preview or an import. An outcome or a problem ends it. */
export type JobEvent =
  {readonly progress: Progress} | {readonly outcome: Outcome} | {readonly problem: Problem};

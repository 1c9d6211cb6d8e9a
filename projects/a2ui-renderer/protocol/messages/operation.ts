import type {Data} from '../data/data';
import type {Path} from '../data/path';
import type {Json} from '../json';

/** The look that an agent asked for. Nothing in it is fetched. */
export interface A2uiSurfaceStyles {
  /** Always `#rrggbb`. */
  readonly primaryColor?: string;
  /** Any text: quote it before it goes into CSS. */
  readonly font?: string;
  readonly iconUrl?: string;
  readonly agentDisplayName?: string;
}

/** A value for a path. Without one, the path is deleted. */
export interface DataWrite {
  readonly path: Path;
  readonly value?: Data;
}

/** A change to the data model: `writes` are relative to `path`. */
export interface DataUpdate {
  readonly path: Path;
  readonly writes: readonly DataWrite[];
  /** Whether the writes build a new model, in place of the old one. */
  readonly replaces?: boolean;
}

/** How a surface starts to show. What is left out stays as it was. */
export interface SurfaceStart {
  readonly root: string;
  readonly catalogId?: string;
  readonly styles?: A2uiSurfaceStyles;
  readonly sendDataModel?: boolean;
}

/** The agent's answer to a call of one of its functions. */
export interface CallResult {
  readonly callId: string;
  readonly value?: Json;
  readonly error?: string;
  /** Set where the function ran and threw, as opposed to a call that was refused. */
  readonly threw?: boolean;
}

/** What a message of any version asks for. */
export type Operation =
  | ({readonly kind: 'create' | 'begin'} & SurfaceStart)
  | {readonly kind: 'components'; readonly components: readonly unknown[]}
  | ({readonly kind: 'data'} & DataUpdate)
  | {readonly kind: 'delete'}
  | {readonly kind: 'call'; readonly callId: string; readonly call: unknown}
  | ({readonly kind: 'result'} & CallResult);

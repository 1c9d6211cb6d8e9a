import type {PathRules} from '../data/path';
import type {A2uiError, Warn} from '../problem';
import type {A2uiVersion, A2uiWireVersion} from '../versions';
import type {A2uiAction, A2uiClientMessage} from './client-message';
import type {Operation} from './operation';

/** Where a decoder tells of what it skipped or tolerated. */
export interface Notes {
  readonly warn: Warn;
  readonly skip: (cause: unknown, path?: string) => void;
}

/** Turns the body of one kind of message into operations. It throws to refuse the message. */
export type BodyDecoder = (body: unknown, notes: Notes, dialect: Dialect) => Operation[];

/** All that differs between protocol versions. Nothing outside this folder tests a version. */
export interface Dialect {
  readonly wireVersion: A2uiWireVersion;
  /** Picks the spelling tables of component definitions. */
  readonly version: A2uiVersion;
  readonly decoders: Readonly<Record<string, BodyDecoder>>;
  readonly pathRules: PathRules;
  /** Whether components, literals, children and actions come in v0.8's wrappers. */
  readonly wraps: boolean;
  /** What goes before `path` and `call`, the proper spelling first. */
  readonly prefixes: readonly ('' | '@')[];
  /** Whether any message about a surface creates it. */
  readonly createsOnUpdate: boolean;
  /** Whether a component needs a catalog id, its own or its surface's. */
  readonly needsCatalogId: boolean;
  /** Whether a function that the renderer lacks is the agent's. */
  readonly routesCalls: boolean;
  /** The request metadata key for data models. */
  readonly dataModelKey?: string;
  encodeAction(action: A2uiAction): A2uiClientMessage;
  encodeError(error: A2uiError): A2uiClientMessage;
}

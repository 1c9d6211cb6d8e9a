import type {Catalog} from 'a2ui-renderer/protocol';

/** What a client can draw, and the version to say it in. */
export interface Display {
  readonly catalog: Catalog;
  readonly version: 'v0.8' | 'v0.9';
}

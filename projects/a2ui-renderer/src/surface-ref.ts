import type {Signal} from '@angular/core';
import type {
  A2uiInspection,
  A2uiSurfaceStyles,
  A2uiWireVersion,
  JsonObject,
} from 'a2ui-renderer/protocol';

/** A live surface, to pass to `<a2ui-surface>`. */
export abstract class A2uiSurfaceRef {
  /** The id that the agent gave. A deleted id may come back. */
  abstract readonly id: string;
  /** Unique in its service, and kept by snapshots: use it with `track`. */
  abstract readonly key: string;
  abstract readonly version: A2uiWireVersion;
  abstract readonly styles: Signal<A2uiSurfaceStyles>;
  /** The type of the root component, such as `Card`, once that has arrived. */
  abstract readonly rootType: Signal<string | undefined>;
  /** Whether the agent has finished for now, so that what is missing is no longer expected. */
  abstract readonly settled: Signal<boolean>;
  /** A copy of the data model, without obscured values. */
  abstract data(): JsonObject;
  /** The components and the data, without obscured values, for debugging. Each change copies all. */
  abstract readonly inspection: Signal<A2uiInspection>;
  /**
   * A copy of a value that is fit for a log: dots replace each text that holds an obscured value.
   * In the context of the action that has just gone, only those that come from its path.
   */
  abstract conceal(value: unknown): unknown;
}

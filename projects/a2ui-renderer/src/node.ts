import type {Signal, WritableSignal} from '@angular/core';
import type {A2uiChild, Json} from 'a2ui-renderer/protocol';
import type {A2uiSurfaceRef} from './surface-ref';

/** The A2UI component that a class is drawing. Inject it where inputs and outputs are not enough. */
export abstract class A2uiNode {
  /** The id that the agent declared. Template rows share it, so it is no DOM id. */
  abstract readonly id: string;
  abstract readonly surface: A2uiSurfaceRef;
  /** Whether an action that this component fired is under way. It cannot fire again meanwhile. */
  abstract readonly busy: Signal<boolean>;
  /** Whether the surface is shown as history. Writes and actions are then ignored. */
  abstract readonly readOnly: Signal<boolean>;
  /** Whether the agent set a property, such as an optional action. Reactive. */
  abstract declares(property: string): boolean;
  /** The type of a child, such as `Button`, once it has arrived. Reactive. */
  abstract typeOf(child: A2uiChild): string | undefined;
  /** View state, such as the open tab, that outlives the view and goes into snapshots. */
  abstract state<T extends Json>(name: string, initial: T): WritableSignal<T>;
  /** Reports to `errors$` and to the agent, once, that something could not be shown. */
  abstract report(cause: string, property?: string): void;
  /** Warns, in development mode, of a deviation that was tolerated. */
  abstract warn(cause: string, property?: string): void;
}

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
  /**
   * Whether the surface is shown as history, or the agent disabled this component or one around it.
   * Writes and actions are then ignored.
   */
  abstract readonly readOnly: Signal<boolean>;
  /**
   * Whether this input held an action back, and should show its errors even if untouched. For the
   * component that fired the action: whether no field could be shown, so that it should say why.
   */
  abstract readonly held: Signal<boolean>;
  /**
   * Set while the field that held an action is being brought into view. A container that hides
   * children, such as tabs, then shows the child for which it gives true.
   */
  abstract readonly reveal: Signal<((child: A2uiChild) => boolean) | undefined>;
  /** Whether one of the agent's checks asks that this input has a value. Reactive. */
  abstract isRequired(): boolean;
  /**
   * Writes a model together with the text that it was read from. Pass `undefined` as the value if
   * the text cannot be read: the input is then invalid, and the model is set to `rest` or emptied.
   */
  abstract enter(property: string, text: Json, value: Json | undefined, rest?: Json): void;
  /** The text last given to `enter`, until something else sets the value. Reactive. */
  abstract enteredText(property: string): Json | undefined;
  /** What the agent put where a model is bound, in its own type, whatever was entered since. Reactive. */
  abstract givenValue(property: string): Json | undefined;
  /** Whether another input, on screen or not, is bound to the same data as this one. */
  abstract sharesValue(): boolean;
  /** Tells of code that this input is loading. An action that it would hold back waits for that. */
  abstract waitFor(loading: Promise<unknown>): void;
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

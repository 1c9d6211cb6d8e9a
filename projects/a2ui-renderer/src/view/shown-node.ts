import type {Injector} from '@angular/core';
import type {Field} from '../forms/field';
import type {LiveSurface} from '../store/live-surface';
import type {NodeInputs} from './node-inputs';

/** A component on the page, as its writes and actions need it. */
export interface ShownNode extends Field {
  readonly surface: LiveSurface;
  readonly inputs: NodeInputs;
  readonly element: HTMLElement | undefined;
  readonly injector: Injector | undefined;
  busy(): boolean;
  isActive(): boolean;
  report(cause: unknown, property?: string): void;
}

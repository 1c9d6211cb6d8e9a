import type {ElementRef, Signal, ViewContainerRef} from '@angular/core';
import {A2uiSurfaceTheme} from '../theme/surface-theme';
import type {Notation} from './notation';

/** What a calendar or a list of times needs from the field that it opens from. */
export interface PopupField {
  readonly container: ViewContainerRef;
  readonly notation: Notation;
  /** ISO 8601 text, or empty. So are `min` and `max`. */
  readonly selected: Signal<string>;
  readonly min: Signal<string>;
  readonly max: Signal<string>;
  readonly disabled: Signal<boolean>;
  readonly origin: ElementRef<HTMLElement>;
  readonly labelId: Signal<string | null>;
  focus(): void;
  pick(iso: string): void;
}

/** What any calendar needs from its field. */
export type CalendarField = Omit<PopupField, 'focus' | 'pick'>;

/**
 * A Material picker, attached to a field that exists without it. The field's `<input>` is never
 * replaced, so the picker's code can load late at no cost to focus or text.
 */
export interface PickerPopup {
  readonly isOpen: Signal<boolean>;
  readonly panelId: string;
  /** The id of the option that the arrow keys are on, where focus stays in the field. */
  readonly activeOption?: Signal<string | null>;
  open(): void;
}

/** The classes that carry the surface's theme to a field's overlay. */
export function panelClassOf({container}: CalendarField): string[] {
  return [container.injector.get(A2uiSurfaceTheme, null)?.panelClass ?? []].flat();
}

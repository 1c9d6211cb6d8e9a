import {computed, inputBinding, type Signal} from '@angular/core';
import {MatTimepicker} from '@angular/material/timepicker';
import {panelClassOf, type PickerPopup, type PopupField} from './picker-popup';

/** Attaches Material's timepicker to a field. */
export function attachPopup(field: PopupField): PickerPopup {
  const {container, notation} = field;
  const panelClass = panelClassOf(field);
  const {instance: picker} = container.createComponent(MatTimepicker<unknown>, {
    injector: notation.injector(container.injector),
    bindings: [inputBinding('panelClass', () => panelClass)],
  });
  const adapted = (iso: Signal<string>): Signal<unknown> =>
    computed(() => notation.toAdapterOrNull(iso()));

  picker.registerInput({
    value: adapted(field.selected),
    min: adapted(field.min),
    max: adapted(field.max),
    disabled: field.disabled,
    focus: field.focus,
    getOverlayOrigin: () => field.origin,
    getLabelId: field.labelId,
    timepickerValueAssigned: time => field.pick(notation.fromAdapter(time)),
  });

  return {
    isOpen: picker.isOpen,
    panelId: picker.panelId,
    activeOption: picker.activeDescendant,
    open: () => picker.open(),
  };
}

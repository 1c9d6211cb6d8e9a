import {afterNextRender, DOCUMENT, Injector, inputBinding, signal, type Type} from '@angular/core';
import {MatDatepicker, MatDatepickerIntl} from '@angular/material/datepicker';
import {NEVER} from 'rxjs';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {panelClassOf, type CalendarField, type PickerPopup, type PopupField} from './picker-popup';

/** Attaches Material's datepicker to a field. */
export function attachPopup(field: PopupField): PickerPopup {
  const {notation} = field;
  return attachCalendar(field, MatDatepicker, {
    read: () => notation.toAdapterOrNull(field.selected()),
    write: day => field.pick(notation.fromAdapter(day)),
  });
}

/** What a calendar selects, in the picker's own type: a day or a range. */
interface Selection {
  read(): unknown;
  write(selected: unknown): void;
  /** What else this kind of picker asks of its input. */
  readonly members?: object;
}

/** Attaches `MatDatepicker` or `MatDateRangePicker` to a field. */
export function attachCalendar(
  field: CalendarField,
  type: Type<unknown>,
  selected: Selection,
): PickerPopup {
  const {container, notation} = field;
  const injector = notation.injector(withCalendarLabels(container.injector));
  const {instance: picker} = container.createComponent(type as Type<MatDatepicker<unknown>>, {
    injector,
    bindings: [inputBinding('disabled', field.disabled)],
  });
  const control = {
    ...selected.members,
    min: null as unknown,
    max: null as unknown,
    disabled: false,
    dateFilter: null,
    stateChanges: NEVER,
    getStartValue: () => notation.toAdapterOrNull(field.selected()),
    getThemePalette: () => undefined,
    getConnectedOverlayOrigin: () => field.origin,
    getOverlayLabelId: field.labelId,
  };
  const model = picker.registerInput(control);
  model.selectionChanged.subscribe(({selection, source}) => {
    if (source !== control) selected.write(selection);
  });

  const isOpen = signal(false);
  picker.closedStream.subscribe(() => isOpen.set(false));
  picker.openedStream.subscribe(() => {
    isOpen.set(true);
    // The picker's own `panelClass` lands on the calendar, inside the panel that needs the colours.
    afterNextRender(
      () => {
        const calendar = injector.get(DOCUMENT).getElementById(picker.id);
        calendar?.closest('.cdk-overlay-pane')?.classList.add(...panelClassOf(field));
      },
      {injector},
    );
  });

  return {
    isOpen,
    panelId: picker.id,
    open: () => {
      control.min = notation.toAdapterOrNull(field.min());
      control.max = notation.toAdapterOrNull(field.max());
      model.updateSelection(selected.read(), control);
      picker.open();
    },
  };
}

function withCalendarLabels(parent: Injector): Injector {
  const {calendar} = parent.get(A2UI_MATERIAL_LABELS);
  // Inheriting from the app's instance keeps its later changes.
  const useValue: unknown = Object.assign(Object.create(parent.get(MatDatepickerIntl)), calendar);
  return Injector.create({parent, providers: [{provide: MatDatepickerIntl, useValue}]});
}

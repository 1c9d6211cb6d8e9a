import {DateRange, MatDateRangePicker} from '@angular/material/datepicker';
import {loadCalendar, type CalendarField, type PickerPopup} from '../engine';
import type {Range} from './range-text';

/** What the calendar of a range needs from its field. */
export interface RangeField extends CalendarField {
  readonly end: () => string;
  /** What assistive technology calls the two ends. */
  readonly names: readonly [start: string, end: string];
  pick(range: Range): void;
}

/** Loads Material's range picker, and gives a way to attach it to a field. */
export async function loadRangePopup(): Promise<(field: RangeField) => PickerPopup> {
  const attachCalendar = await loadCalendar();
  return field => {
    const {notation} = field;
    return attachCalendar(field, MatDateRangePicker, {
      read: () =>
        new DateRange(
          notation.toAdapterOrNull(field.selected()),
          notation.toAdapterOrNull(field.end()),
        ),
      // Half a range is not written, so closing the calendar then changes nothing.
      write: ({start, end}: DateRange<unknown>) =>
        start && end && field.pick([notation.fromAdapter(start), notation.fromAdapter(end)]),
      members: {
        comparisonStart: null,
        comparisonEnd: null,
        _getStartDateAccessibleName: () => field.names[0],
        _getEndDateAccessibleName: () => field.names[1],
      },
    });
  };
}

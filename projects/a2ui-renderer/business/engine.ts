// The private exports of the layers below, under their own names.
export {
  ɵloadCalendar as loadCalendar,
  ɵloadNotations as loadNotations,
  type ɵCalendarField as CalendarField,
  type ɵNotation as Notation,
  type ɵPickerPopup as PickerPopup,
} from 'a2ui-renderer/material';
export {ɵrandomId as randomId} from 'a2ui-renderer/protocol';

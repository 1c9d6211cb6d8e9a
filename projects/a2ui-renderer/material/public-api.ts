export {withIcons, type A2uiIcons} from './icon/with-icons';
export {A2UI_MATERIAL_LABELS} from './labels';
export {A2uiMarkdown} from './markdown/markdown';
export {materialCatalog} from './material-catalog';
export {loadColorVariables} from './theme/load-color-variables';
export {A2uiSurfaceTheme} from './theme/surface-theme';

// For the library's other entry points. They are no public API.
export {
  loadCalendar as ɵloadCalendar,
  loadDayPopup as ɵloadDayPopup,
  loadNotations as ɵloadNotations,
} from './date-time-input/load-date-parts';
export type {Notation as ɵNotation} from './date-time-input/notation';
export type {
  CalendarField as ɵCalendarField,
  PickerPopup as ɵPickerPopup,
} from './date-time-input/picker-popup';

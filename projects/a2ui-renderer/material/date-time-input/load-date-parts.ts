// For DateRange and a table's date cells. A plain export would make these load with the catalog.
import type {attachCalendar, attachPopup} from './calendar-popup';
import type {createNotations} from './notations';

export function loadNotations(): Promise<typeof createNotations> {
  return import('./notations').then(m => m.createNotations);
}

export function loadDayPopup(): Promise<typeof attachPopup> {
  return import('./calendar-popup').then(m => m.attachPopup);
}

export function loadCalendar(): Promise<typeof attachCalendar> {
  return import('./calendar-popup').then(m => m.attachCalendar);
}

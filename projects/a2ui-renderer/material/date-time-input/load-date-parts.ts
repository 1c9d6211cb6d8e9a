// For the business catalog's DateRange. A plain export would make these load with the catalog.
import type {attachCalendar} from './calendar-popup';
import type {createNotations} from './notations';

export function loadNotations(): Promise<typeof createNotations> {
  return import('./notations').then(m => m.createNotations);
}

export function loadCalendar(): Promise<typeof attachCalendar> {
  return import('./calendar-popup').then(m => m.attachCalendar);
}

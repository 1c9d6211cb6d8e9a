import {inject, LOCALE_ID} from '@angular/core';
import {english} from './english';
import {japanese} from './japanese';

/** The Data page's words and formats. */
export type Words = typeof english;

/** The words in the user's language. */
export function injectWords(): Words {
  return inject(LOCALE_ID).startsWith('ja') ? japanese : english;
}

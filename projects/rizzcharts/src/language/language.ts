import type {A2uiFeature} from 'a2ui-renderer';
import type {A2uiTransportLabels} from 'a2ui-renderer/transport';
import {browserStorage} from '../storage/browser-storage';
import {english, type Strings} from './strings';

/** All that depends on the user's language. */
export interface Language {
  readonly locale: string;
  readonly strings: Strings;
  /** Translates the library's strings. */
  readonly features: readonly A2uiFeature[];
  readonly transportLabels?: Partial<A2uiTransportLabels>;
}

/** Loads the language that the user chose, or else the first of the browser's that the app has. */
export async function loadLanguage(): Promise<Language> {
  const wanted = [browserStorage.read('language') ?? '', ...navigator.languages];
  if (wanted.find(tag => /^(en|ja)\b/.test(tag))?.startsWith('ja')) {
    return (await import('./japanese')).useJapanese();
  }
  return {locale: 'en-US', strings: english, features: []};
}

/** Starts the app again in another language, since `LOCALE_ID` cannot change while it runs. */
export function switchLanguage(code: string): void {
  browserStorage.write('language', code);
  location.reload();
}

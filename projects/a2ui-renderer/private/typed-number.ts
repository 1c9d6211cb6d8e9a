import {lazyChunk} from './lazy-chunk';

/** The code that reads a typed number in a locale, which is fetched when a field first needs it. */
export const injectNumberReader = /* @__PURE__ */ lazyChunk(() => import('./read-number'));

/** Writes a number for a field, without the groups that a year or a code must not get. Other text stays. */
export function writeNumber(number: string, locale: string): string {
  if (!/^[-+]?\d*\.\d*(e[-+]?\d+)?$/i.test(number)) return number;
  const latin = new Intl.Locale(locale, {numberingSystem: 'latn'});
  return number.replace('.', (1.5).toLocaleString(latin)[1]);
}

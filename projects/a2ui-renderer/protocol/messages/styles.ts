import {isRecord} from '../json';
import type {Warn} from '../problem';
import type {A2uiSurfaceStyles} from './operation';

const longestText = 2000;

/** Reads `styles` or `theme`. A bad value is left out, since the surface shows well without it. */
export function decodeStyles(source: unknown, warn: Warn): A2uiSurfaceStyles | undefined {
  if (source === undefined) return undefined;
  if (!isRecord(source)) return void warn('The styles must be an object.');

  const styles: Record<string, string> = {};
  for (const key of ['font', 'iconUrl', 'agentDisplayName']) {
    const value = source[key];
    if (typeof value === 'string' && (key === 'iconUrl' || value.length < longestText))
      styles[key] = value;
    else if (value !== undefined) warn(`${key} must be a short text.`);
  }

  const color = source['primaryColor'];
  const digits = typeof color === 'string' && /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(color)?.[1];
  if (digits)
    styles['primaryColor'] = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  if (color !== styles['primaryColor']) warn('primaryColor must be written as #rrggbb.');
  return styles;
}

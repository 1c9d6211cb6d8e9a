import {jsonrepair} from 'jsonrepair';
import type {Slip} from './slip';

const escapes = /\\(u[\da-fA-F]{4}|["'\\/]|r\\n(?![a-z])|[bfnrt])?(?=(\w?))/g;

/**
 * Writes a token as JSON. `jsonrepair` gets one token at a time: given more, it guesses at what is
 * missing, misreads a sound string such as `["a ["]`, and takes quadratic time.
 */
export function repairToken(token: string, kind: Slip['kind']): string {
  if (kind === 'comma' || kind === 'comment') return '';
  if (kind === 'key') return JSON.stringify(token);
  return jsonrepair(keepBackslashes(token.replaceAll('\r\n', '\n')));
}

/** Escapes the backslashes that are text, as in `\d+` or `\cdot`, which `jsonrepair` would drop. */
function keepBackslashes(token: string): string {
  const hasStray = [...token.matchAll(escapes)].some(([, escape]) => !escape);
  return token.replace(escapes, (whole, escape?: string, next?: string) => {
    if (!escape || escape === '\\') return '\\u005c';
    if (!hasStray) return whole;
    // Beside a stray backslash, `\b`, `\frac` and `\times` hold no control character.
    if (/^[bfr]$/.test(escape) || (escape === 't' && next)) return `\\u005c${escape}`;
    if (escape !== 'n' || !/[a-z]/.test(next!)) return whole;
    throw new Error('beside a stray backslash, \\n may be a line break or text. Write \\ as \\\\');
  });
}

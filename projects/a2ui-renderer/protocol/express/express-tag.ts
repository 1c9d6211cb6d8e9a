import type {Json} from 'a2ui-renderer/protocol';
import {writeLiteral, writeMap} from './value-writer';

/** Express that the `express` tag made. */
export class ExpressSource {
  constructor(readonly text: string) {}
}

/** What goes into Express: more Express, a value, or a list of those. `undefined` is left out. */
export type ExpressPart = ExpressSource | Json | undefined | readonly ExpressPart[];

/**
 * Composes A2UI Express in code. Each value is written as a literal, so that no text can turn into
 * Express. An object is read as in a message, so `{path: '/name'}` is a binding in v0.9.
 *
 * ```ts
 * const lines = names.map(name => express`Text(${name}, "caption")`);
 * parseExpress(express`root = Column(${lines})`.text, basicCatalog);
 * ```
 */
export function express({raw}: TemplateStringsArray, ...parts: ExpressPart[]): ExpressSource {
  const pieces = parts.map((part, index) => {
    // There, the literal's own quote would end the string.
    if (/["']/.test(raw[index].replace(/"(\\.|[^"\\])*"/gs, '')))
      throw new Error('A value cannot stand inside quotes. Pass the whole text as one value.');
    return raw[index] + write(part);
  });
  return new ExpressSource(pieces.join('') + raw.at(-1));
}

function write(part: ExpressPart): string {
  if (part === undefined) return '_';
  if (part instanceof ExpressSource) return part.text;
  if (typeof part !== 'object' || !part) return writeLiteral(part);
  const given = Object.entries(part).filter(([, item]) => item !== undefined);
  return Array.isArray(part)
    ? `[${given.map(([, item]) => write(item)).join(',')}]`
    : writeMap(given.map(([key, item]) => [key, write(item)]));
}

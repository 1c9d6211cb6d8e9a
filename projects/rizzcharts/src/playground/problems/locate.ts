import type {A2uiError} from 'a2ui-renderer/protocol';
import {bodyOf, kindOf} from '../stream/message-body';
import type {Part, Stream} from '../stream/read-stream';

/** A place in a text. Lines count from 1, and columns from 0. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A message, and the lines that it lies within. */
export type MessagePart = Part & {type: 'message'};

/** Passes over strings, whose brackets are text. */
export const stringOrBracket = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|[{}[\]]/g;

/** An error without the words that name its surface, component and property. */
export function causeOf({message}: A2uiError): string {
  return message.replace(/^In (?:\w+ "(?:[^"\\]|\\.)*"(?:, )?)+: /, '');
}

/** Finds where in a stream's text the thing that an error names is written. */
export class Locator {
  private readonly lines: readonly string[];
  /** The message that began each surface, and that last defined each component. */
  private readonly homes = new Map<string, MessagePart>();

  constructor({text, parts}: Stream) {
    this.lines = text.split('\n');
    for (const part of parts) {
      if (part.type !== 'message') continue;
      const {surfaceId, components} = bodyOf(part.message);
      if (!this.homes.has(keyOf(surfaceId))) this.homes.set(keyOf(surfaceId), part);
      for (const {id} of components) this.homes.set(keyOf(surfaceId, id), part);
    }
  }

  /** `part` is the message at fault, where that is known. */
  find(error: A2uiError, part = this.homeOf(error)): Place | undefined {
    if (!part) return undefined;
    const text = this.lines.slice(part.firstLine - 1, part.lastLine).join('\n');
    let [from, to] = [0, text.length];
    const search = (pattern: string, start = from): number | undefined => {
      const index = text.slice(start, to).search(new RegExp(pattern));
      return index < 0 ? undefined : start + index;
    };

    const id = error.componentId && search(`${keyPattern('id')}\\s*${quoted(error.componentId)}`);
    if (id) [from, to] = objectAround(text, id);
    const property = error.property && search(keyPattern(error.property));
    // The cause may quote the very word: a child's id, a type, an unknown key.
    const names = Array.from(causeOf(error).matchAll(/"([^"]+)"/g), ([, name]) => name);
    const word = names
      .map(name => search(`${quoted(name)}|${keyPattern(name)}`, property || from))
      .find(index => index !== undefined);
    const offset = word ?? (property || id || search(keyPattern(kindOf(part.message))));
    if (offset === undefined) return {line: part.lastLine, column: 0};
    const before = text.slice(0, offset).split('\n');
    return {line: part.firstLine + before.length - 1, column: before.at(-1)!.length};
  }

  private homeOf({surfaceId, componentId}: A2uiError): MessagePart | undefined {
    return this.homes.get(keyOf(surfaceId, componentId)) ?? this.homes.get(keyOf(surfaceId));
  }
}

function keyOf(surfaceId?: string, componentId?: unknown): string {
  return JSON.stringify([surfaceId, componentId]);
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function quoted(text: string): string {
  return `["']${escape(text)}["']`;
}

function keyPattern(name: string): string {
  return `(?:${quoted(name)}|\\b${escape(name)})\\s*:`;
}

/** The start and the end of the innermost object that holds an offset. */
function objectAround(text: string, offset: number): [number, number] {
  const open: number[] = [];
  for (const {0: token, index} of text.matchAll(stringOrBracket)) {
    if (token === '{') open.push(index);
    if (token !== '}') continue;
    const start = open.pop() ?? 0;
    if (start <= offset && index > offset) return [start, index];
  }
  return [0, text.length];
}

import type {JsonObject} from 'a2ui-renderer/protocol';
import {encodeExpress} from 'a2ui-renderer/protocol/express';
import {bodyOf, kindOf} from './message-body';
import type {Stream} from './read-stream';

/** Prose, or the messages between two pieces of prose. */
type Section = string | JsonObject[];

const expressMark = /"[^"\\]*(?:\\.[^"\\]*)*"|[()[\]{},]/g;

/** Writes a stream as JSON, with its prose in place. */
export function toJson(stream: Stream, indent = 2): string {
  const sections = sectionsOf(stream);
  const hasProse = sections.some(section => typeof section === 'string');
  return join(sections, messages => {
    const json = JSON.stringify(joinComponents(messages), null, indent);
    return hasProse ? `<a2ui-json>\n${json}\n</a2ui-json>` : json;
  });
}

/**
 * Writes a stream in Express, with its prose in place. Each surface is written once, where it
 * begins, as it stands in the end. It throws if Express cannot say what the stream says.
 */
export function toExpress(stream: Stream, indent = 2): string {
  const written = new Set<string | undefined>();
  return join(sectionsOf(stream), messages => {
    const ids = new Set(
      messages.map(message => bodyOf(message).surfaceId).filter(id => !written.has(id)),
    );
    ids.forEach(id => written.add(id));
    const all = stream.messages.filter(message => ids.has(bodyOf(message).surfaceId));
    const block = all.length ? encodeExpress(all, stream.reading.catalogs) : '';
    return indent ? layOut(block, indent) : block;
  });
}

/** Gives each component in a list a line of its own. The encoder writes a whole tree on one. */
function layOut(express: string, indent: number): string {
  const open: string[] = [];
  return express.replace(expressMark, (mark, offset: number) => {
    if ('([{'.includes(mark)) open.push(mark);
    else if (')]}'.includes(mark)) open.pop();
    const beginsItem = (mark === '[' || mark === ',') && open.at(-1) === '[';
    if (!beginsItem || !/^[A-Z]\w*\(/.test(express.slice(offset + 1, offset + 60))) return mark;
    return `${mark}\n${' '.repeat(indent * open.filter(each => each === '[').length)}`;
  });
}

function join(sections: readonly Section[], write: (messages: JsonObject[]) => string): string {
  return sections
    .map(section => (typeof section === 'string' ? section : write(section)).trim())
    .filter(Boolean)
    .join('\n\n');
}

function sectionsOf({parts}: Stream): Section[] {
  const sections: Section[] = [];
  for (const part of parts) {
    const last = sections.at(-1);
    if (part.type === 'prose') {
      sections.push((typeof last === 'string' ? sections.pop() : '') + part.text);
    } else if (part.type === 'message') {
      if (Array.isArray(last)) last.push(part.message);
      else sections.push([part.message]);
    }
  }
  return sections;
}

/** Undoes the parser's splitting, which would count an envelope for every component. */
function joinComponents(messages: readonly JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  let open: {surfaceId?: string; byId: Map<unknown, JsonObject>} | undefined;
  const lists = new Map<JsonObject, Map<unknown, JsonObject>>();
  for (const message of messages) {
    const {surfaceId, components} = bodyOf(message);
    const isUpdate = ['updateComponents', 'surfaceUpdate'].includes(kindOf(message));
    if (!isUpdate || !open || open.surfaceId !== surfaceId) {
      joined.push(message);
      open = isUpdate ? {surfaceId, byId: new Map()} : undefined;
      if (open) lists.set(message, open.byId);
    }
    for (const component of components) open?.byId.set(component['id'], component);
  }
  return joined.map(message => {
    const components = lists.get(message)?.values();
    if (!components) return message;
    const body = {surfaceId: bodyOf(message).surfaceId ?? '', components: [...components]};
    return {...message, [kindOf(message)]: body};
  });
}

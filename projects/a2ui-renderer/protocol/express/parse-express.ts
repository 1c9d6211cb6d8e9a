import type {Catalog, JsonObject, LineFault} from 'a2ui-renderer/protocol';
import {lineFault, OutputReader} from './engine';
import {expressReader, type ExpressOptions} from './express-reader';

/** What a whole text of Express says. */
export interface ExpressResult {
  readonly messages: JsonObject[];
  readonly errors: LineFault[];
}

interface ComponentUpdate {
  readonly surfaceId: string;
  readonly components: JsonObject[];
}

const firstStatement = /^(?:\s|(?:#|\/\/)[^\n]*\n)*(?:\/\*|[\p{XIDC}$/~@.-]+(?:\(|\s*=))/u;

/** In a text that starts as Express, a tag can only be part of a string or a comment. */
function withTags(source: string): string {
  const hasTags = source.includes('<a2ui>') && !firstStatement.test(source.slice(0, 10_000));
  return hasTags ? source : `<a2ui>${source}\n`;
}

/**
 * Reads a whole text of A2UI Express, with or without its tags, into messages.
 *
 * ```ts
 * const {messages, errors} = parseExpress('root = Card(Text("Hello"))', basicCatalog);
 * ```
 */
export function parseExpress(
  source: string,
  catalogs: Catalog | readonly Catalog[],
  options?: ExpressOptions,
): ExpressResult {
  const reader = new OutputReader({express: expressReader(catalogs, options)});
  const text = withTags(source);
  const result: ExpressResult = {messages: [], errors: []};
  let last: ComponentUpdate | undefined;
  const ids = new Set<unknown>();
  for (const event of [...reader.write(text), ...reader.end()]) {
    if (event.type === 'error') result.errors.push(lineFault(event.line, event.cause));
    if (event.type !== 'message') continue;
    const update = event.message['updateComponents'] as unknown as ComponentUpdate | undefined;
    const [component] = update?.components ?? [];
    if (component && last?.surfaceId === update!.surfaceId && !ids.has(component['id'])) {
      last.components.push(component);
    } else {
      result.messages.push(event.message);
      last = update;
      ids.clear();
    }
    ids.add(component?.['id']);
  }
  return result;
}

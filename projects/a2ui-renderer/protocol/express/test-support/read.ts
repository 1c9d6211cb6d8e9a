import {
  ModelOutputParser,
  basicCatalog,
  defaultLimits,
  ɵCatalogRegistry,
  ɵProcessor,
  ɵtoJson,
  type Catalog,
  type ModelOutputEvent,
} from 'a2ui-renderer/protocol';
import {expressReader, type ExpressOptions} from 'a2ui-renderer/protocol/express';

export interface Setting extends ExpressOptions {
  catalog?: Catalog;
}

/** Gives a reply to a parser in these pieces. Unless `isWhole`, more is yet to come. */
export function read(pieces: Iterable<string>, setting: Setting = {}, isWhole = true) {
  const {catalog = basicCatalog} = setting;
  const parser = new ModelOutputParser({express: expressReader(catalog, setting)});
  const events: ModelOutputEvent[] = [...pieces].flatMap(piece => parser.write(piece));
  if (isWhole) events.push(...parser.end());
  const messages = events.flatMap(event => (event.type === 'message' ? [event.message] : []));
  return {
    messages,
    errors: events.flatMap(event => (event.type === 'error' ? event.message : [])),
    prose: events.map(event => (event.type === 'prose' ? event.text : '')).join(''),
    surfaces: surfacesOf(messages, catalog),
  };
}

/** What a renderer holds after some messages, by surface. Each child stands in place of its id. */
export function surfacesOf(messages: unknown, catalog = basicCatalog, keepIds = false) {
  const config = {catalogs: new ɵCatalogRegistry([catalog]), limits: defaultLimits};
  const processor = new ɵProcessor(config, {error: () => undefined, warn: () => undefined});
  processor.process(messages);
  return Object.fromEntries(
    [...processor.surfaces.values()].map(({id, graph, data, sendDataModel, styles}) => {
      const treeOf = (id: string, above: string[]): unknown => {
        const record = graph.get(id);
        if (!record || above.includes(id)) return `missing ${id}`;
        const children = new Set(record.edges.flatMap(edge => edge.ids));
        const {id: _, ...source} = record.source;
        const tree = JSON.parse(JSON.stringify(source), (key, value) => {
          const isChild = /^(child|trigger|content|note|componentId|\d+)$/.test(key);
          if (isChild && children.has(value)) return treeOf(value, [...above, id]);
          const isEmpty = key === 'context' && !Object.keys(value ?? {}).length;
          return isEmpty || key === 'returnType' ? undefined : value;
        });
        return keepIds ? {id: _, ...tree} : tree;
      };
      return [id, {root: treeOf('root', []), data: ɵtoJson(data.root), sendDataModel, styles}];
    }),
  );
}

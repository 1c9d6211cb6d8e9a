import {
  basicCatalog,
  encodeSurface,
  type A2uiAction,
  type A2uiVersion,
  type Catalog,
  type JsonObject,
} from 'a2ui-renderer/protocol';

/** The versions that an example can be written in. */
export const versions: readonly A2uiVersion[] = ['v0.8', 'v0.9', 'v1.0'];

/** A surface of the gallery, written once for every version. */
export interface Example {
  /** Flat components, as v0.9 spells them. */
  readonly components: readonly JsonObject[];
  readonly data?: JsonObject;
  /** The default is the standard catalog. */
  readonly catalog?: Catalog;
  /** It calls functions, which v0.8 does not have. */
  readonly callsFunctions?: boolean;
  /** What a model says before and after its messages. Without it the example is bare JSON. */
  readonly prose?: readonly [string, string];
  /** Stands in for the agent: the data to write at each path, in answer to an action. */
  readonly answer?: (action: A2uiAction) => JsonObject | Promise<JsonObject>;
}

/** The versions that can say all that an example says. */
export function versionsOf(example: Example): readonly A2uiVersion[] {
  return example.callsFunctions ? versions.slice(1) : versions;
}

/** The text that an agent would send. */
export function writeExample(surfaceId: string, example: Example, version: A2uiVersion): string {
  const {components, data, prose, catalog = basicCatalog} = example;
  const messages = encodeSurface({surfaceId, catalog, components, data}, version);
  const json = JSON.stringify(messages, null, 2);
  return prose ? `${prose[0]}\n\n\`\`\`json\n${json}\n\`\`\`\n\n${prose[1]}\n` : json;
}

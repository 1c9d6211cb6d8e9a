import {
  actionOf,
  encodeDataUpdate,
  type A2uiClientMessage,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {checkout} from './checkout';
import {claim} from './claim';
import {modelOutput, product, shipments} from './content';
import {charts, places} from './dashboards';
import {versions} from './example';
import {account, order} from './forms';

/** The playground's examples. Together they use every component that the dashboard can draw. */
export const gallery = {
  order,
  account,
  claim,
  checkout,
  product,
  shipments,
  charts,
  places,
  modelOutput,
};

/** The key of an example, which is also its surface's id. */
export type ExampleId = keyof typeof gallery;

/** What an example's agent answers. It goes by the surface's id, so an edited copy is answered too. */
export async function answerTo(message: A2uiClientMessage): Promise<JsonObject[]> {
  const action = actionOf(message);
  if (!action || !Object.hasOwn(gallery, action.surfaceId)) return [];
  const {surfaceId} = action;
  const spoken = 'version' in message ? `${message.version}` : '0.8';
  const version = versions.find(known => spoken.includes(known.slice(1))) ?? 'v0.9';
  return Object.entries((await gallery[surfaceId as ExampleId].answer?.(action)) ?? {}).flatMap(
    ([path, value]) => encodeDataUpdate({surfaceId, path, value}, version),
  );
}

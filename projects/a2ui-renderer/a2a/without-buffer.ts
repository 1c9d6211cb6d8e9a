// The SDK's client reaches for Node's `Buffer`, and so throws in a browser, when it reads a file's
// bytes, reads a list in A2A 0.3, or sends any object in A2A 0.3. These keep it off those paths
// without putting a fake `Buffer` on the app's page.
import type {Message, Part} from '@a2a-js/sdk';
import {isRecord} from './engine';

/** The SDK sends data that is not an object as `{value}`, with this flag in the part's metadata. */
const wrappedFlag = 'data_part_compat';
const disguise = '\0a2ui:';

/** Leaves files' bytes out of a response, and unwraps its lists. */
export function adaptResponse(json: string): string {
  if (!/"(raw|bytes|data_part_compat)"\s*:/.test(json)) return json;
  return JSON.stringify(JSON.parse(json), function (this: object, key, value: unknown) {
    const holdsParts = key === 'parts' && ('messageId' in this || 'artifactId' in this);
    return holdsParts && Array.isArray(value) ? value.filter(isRecord).flatMap(adaptPart) : value;
  });
}

function adaptPart(part: Record<string, unknown>): object[] {
  const {file, data, metadata} = part;
  if ('raw' in part || (isRecord(file) && 'bytes' in file)) return [];
  if (!isRecord(metadata) || !metadata[wrappedFlag] || !isRecord(data)) return [part];
  return [{...part, data: data['value'], metadata: {...metadata, [wrappedFlag]: undefined}}];
}

/** Turns the data of an A2A 0.3 message into strings, which the SDK can send. */
export function disguiseData(message: Message): Message {
  const parts = message.parts.map((part): Part => {
    if (part.content?.$case !== 'data') return part;
    // In A2A 0.3 a part's data has to be an object, even for an agent that sends lists.
    const [data] = [part.content.value].flat();
    return {...part, content: {$case: 'data', value: disguise + JSON.stringify(data)}};
  });
  return {...message, parts};
}

/** Undoes `disguiseData` in the body that the SDK has written. */
export function revealData(body: string): string {
  if (!body.includes(JSON.stringify(disguise).slice(0, -1))) return body;
  const reveal = (key: string, value: unknown): unknown => {
    if (key === wrappedFlag) return undefined;
    const text = key === 'data' && isRecord(value) ? value['value'] : undefined;
    const isDisguised = typeof text === 'string' && text.startsWith(disguise);
    return isDisguised ? JSON.parse(text.slice(disguise.length)) : value;
  };
  return JSON.stringify(JSON.parse(body, reveal));
}

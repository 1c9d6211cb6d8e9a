// The SDK's client reaches for Node's `Buffer`, and so throws in a browser, when it meets a file's
// bytes, reads a list in A2A 0.3, or sends any object in A2A 0.3. These keep it off those paths
// without putting a fake `Buffer` on the app's page.
import type {Message, Part} from '@a2a-js/sdk';
import {base64Of, isRecord} from './engine';

/** The SDK sends data that is not an object as `{value}`, with this flag in the part's metadata. */
const wrappedFlag = 'data_part_compat';
const disguise = '\0a2ui:';

/** Turns the bytes of a response's files into data URLs, and unwraps its lists. */
export function adaptResponse(json: string): string {
  if (!/"(raw|bytes|fileWithBytes|data_part_compat)"\s*:/.test(json)) return json;
  return JSON.stringify(JSON.parse(json), function (this: object, key, value: unknown) {
    return holdsParts(this, key, value) ? value.filter(isRecord).map(adaptPart) : value;
  });
}

/** HTTP+JSON in A2A 0.3 calls a message's parts `content`. */
function holdsParts(holder: object, key: string, value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false;
  if (key === 'parts') return 'messageId' in holder || 'artifactId' in holder;
  return key === 'content' && 'role' in holder && /^ROLE_/.test(holder.role as string);
}

function adaptPart({raw, ...part}: Record<string, unknown>): object {
  const {file, data, metadata} = part;
  const urlOf = (bytes: unknown): string =>
    `data:;base64,${typeof bytes === 'string' ? bytes : ''}`;
  if (raw !== undefined) return {...part, url: urlOf(raw)};
  if (isRecord(file)) {
    const {bytes, fileWithBytes, ...rest} = file;
    if (bytes != null) return {...part, file: {...rest, uri: urlOf(bytes)}};
    if (fileWithBytes != null) return {...part, file: {...rest, fileWithUri: urlOf(fileWithBytes)}};
    return {...part, file: rest};
  }
  if (!isRecord(metadata) || !metadata[wrappedFlag] || !isRecord(data)) return part;
  return {...part, data: data['value'], metadata: {...metadata, [wrappedFlag]: undefined}};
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

/** Undoes `disguiseData` in the body that the SDK has written, and turns data URLs into bytes. */
export function revealData(body: string): string {
  if (!body.includes(JSON.stringify(disguise).slice(0, -1)) && !body.includes('"data:'))
    return body;
  const reveal = function (this: object, key: string, value: unknown): unknown {
    if (holdsParts(this, key, value)) return value.filter(isRecord).map(withBytes);
    if (key === wrappedFlag) return undefined;
    const text = key === 'data' && isRecord(value) ? value['value'] : undefined;
    const isDisguised = typeof text === 'string' && text.startsWith(disguise);
    return isDisguised ? JSON.parse(text.slice(disguise.length)) : value;
  };
  return JSON.stringify(JSON.parse(body, reveal));
}

function withBytes(part: Record<string, unknown>): object {
  const swap = (holder: Record<string, unknown>, from: string, to: string): typeof holder => {
    const {[from]: url, ...rest} = holder;
    const bytes = typeof url === 'string' ? base64Of(url) : undefined;
    return bytes === undefined ? holder : {...rest, [to]: bytes};
  };
  const {file} = part;
  if (!isRecord(file)) return swap(part, 'url', 'raw');
  return {...part, file: swap(swap(file, 'uri', 'bytes'), 'fileWithUri', 'fileWithBytes')};
}

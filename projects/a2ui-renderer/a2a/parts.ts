import type {Part} from '@a2a-js/sdk';
import type {A2uiFile} from 'a2ui-renderer';
import type {A2uiClientMessage, JsonObject, ModelOutputEvent} from 'a2ui-renderer/protocol';
import {base64Of, isA2uiMessage, readFile, type CreateParser} from './engine';

/** How an agent packs A2UI into parts. */
export interface PartShape {
  readonly mimeType: string;
  readonly isList: boolean;
}

/** What one part holds for the user. */
export type Content =
  | {readonly type: 'text' | 'progress'; readonly text: string}
  | {readonly type: 'file'; readonly file: A2uiFile}
  | {readonly type: 'a2ui'; readonly events: ModelOutputEvent[]; readonly shape?: PartShape};

const mimeType = 'application/a2ui+json';
const earlierMimeType = 'application/json+a2ui';

/** Whether a part has JSON in a string, which `readPart` needs a parser for. */
export function holdsJsonText(part: Part): boolean {
  const {$case, value} = part.content ?? {};
  return (
    typeof value === 'string' && ($case === 'data' || ($case === 'text' && !!a2uiTypeOf(part)))
  );
}

/** Reads a part. Data that is not A2UI, such as an agent's own tool calls, holds nothing. */
export function readPart(part: Part, createParser?: CreateParser): Content[] {
  const {content, metadata, mediaType, filename: name} = part;
  if (content?.$case === 'url') {
    const url = `${content.value}`;
    return [{type: 'file', file: readFile({name, mediaType, url, base64: base64Of(url)})}];
  }
  if (content?.$case !== 'text' && content?.$case !== 'data') return [];
  const value: unknown = content.value;
  const declared = a2uiTypeOf(part);
  if (content.$case === 'text' && !declared) {
    const isProgress = ['progress', 'thought', 'adk_thought'].some(key => metadata?.[key] === true);
    return typeof value === 'string' ? [{type: isProgress ? 'progress' : 'text', text: value}] : [];
  }
  const events = readData(value, createParser);
  const isA2ui = events.some(event => event.type === 'message' && isA2uiMessage(event.message));
  const shape = declared ? {mimeType: declared, isList: Array.isArray(value)} : undefined;
  return shape || isA2ui ? [{type: 'a2ui', events, shape}] : [];
}

function a2uiTypeOf({metadata, mediaType}: Part): string | undefined {
  return [mimeType, earlierMimeType].find(
    type => type === metadata?.['mimeType'] || type === mediaType,
  );
}

function readData(data: unknown, createParser?: CreateParser): ModelOutputEvent[] {
  if (typeof data !== 'string') {
    return (Array.isArray(data) ? data : [data]).map(message => ({type: 'message', message}));
  }
  const parser = createParser!({jsonOnly: true});
  return [...parser.write(data), ...parser.end()];
}

/** A part with what the user typed. */
export function textPart(text: string): Part {
  return {content: {$case: 'text', value: text}, metadata: undefined, filename: '', mediaType: ''};
}

/** A part with what the user is viewing. Agents give parts to their model, and not metadata. */
export function contextPart(context: JsonObject): Part {
  const content = {$case: 'data', value: {context}} as const;
  return {content, metadata: {a2uiContext: true}, filename: '', mediaType: 'application/json'};
}

/** A part with an action or an error, in the agent's own shape if that is known. */
export function dataPart(message: A2uiClientMessage, shape?: PartShape): Part {
  const version = 'version' in message ? message.version : undefined;
  const type = shape?.mimeType ?? (!version || version === 'v0.9' ? earlierMimeType : mimeType);
  return {
    content: {$case: 'data', value: shape?.isList ? [message] : message},
    metadata: {mimeType: type},
    filename: '',
    mediaType: type,
  };
}

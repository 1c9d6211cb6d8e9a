import type {Part} from '@a2a-js/sdk';
import type {A2uiFile} from 'a2ui-renderer';
import {actionOf, type A2uiClientMessage} from 'a2ui-renderer/protocol';
import {isRecord} from './engine';

/** A part with a file. A data URL leaves the SDK as bytes: see `revealData`. */
export function filePart({name, mediaType, url}: A2uiFile, metadata?: Part['metadata']): Part {
  return {content: {$case: 'url', value: url}, metadata, filename: name, mediaType};
}

/** Moves the small files that a FileUpload put in an action's context to parts of their own. */
export function takeUploads(message: A2uiClientMessage): [A2uiClientMessage, Part[]] {
  if (!actionOf(message)) return [message, []];
  const parts = new Map<string, Part>();
  const json = JSON.stringify(message, (_key, value: unknown) => {
    if (!isRecord(value)) return value;
    const {inlineData: url, ...pointer} = value;
    const {fileId, fileName = '', mimeType = ''} = pointer;
    if (typeof url !== 'string' || typeof fileId !== 'string' || !url.startsWith('data:'))
      return value;
    parts.set(fileId, filePart({name: `${fileName}`, mediaType: `${mimeType}`, url}, {fileId}));
    return pointer;
  });
  return [JSON.parse(json) as A2uiClientMessage, [...parts.values()]];
}

import type {A2uiFile} from 'a2ui-renderer';
import {isRecord} from './engine';

/** A file as protocols describe one. All of it may come from an agent. */
export interface WireFile {
  readonly name?: unknown;
  readonly mediaType?: unknown;
  readonly url?: unknown;
  readonly base64?: unknown;
}

/** The file that an agent described. Without bytes or an address, its `url` is empty. */
export function readFile(described: unknown): A2uiFile {
  const {name, mediaType, url, base64}: WireFile = isRecord(described) ? described : {};
  const named = textOf(mediaType) || (/^data:([^;,]*)/.exec(textOf(url))?.[1] ?? '');
  const type = /^[\w.+-]+\/[\w.+-]+/.exec(named)?.[0] ?? 'application/octet-stream';
  // Protocol buffers allow the URL-safe alphabet, which a data URL does not.
  const bytes = textOf(base64).replaceAll('-', '+').replaceAll('_', '/');
  return {
    name: textOf(name),
    mediaType: type,
    url: typeof base64 === 'string' ? `data:${type};base64,${bytes}` : textOf(url),
  };
}

/** The bytes in a base64 data URL. Any other URL gives nothing. */
export function base64Of(url: string): string | undefined {
  const start = /^data:[^,]*;base64,/i.exec(url)?.[0];
  return start && url.slice(start.length);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

import {checkName} from '../data/size';
import {isRecord, own} from '../json';
import {Refusal, quote} from '../problem';
import type {A2uiWireVersion} from '../versions';
import {asId} from './component-source';
import type {BodyDecoder, Dialect} from './dialect';
import {v08} from './v0-8';
import {v09} from './v0-9';
import {v10} from './v1-0';

/** The dialect of each version. */
export const dialects: Readonly<Record<A2uiWireVersion, Dialect>> = {
  'v0.8': v08,
  'v0.9': /* @__PURE__ */ v09('v0.9'),
  'v0.9.1': /* @__PURE__ */ v09('v0.9.1'),
  'v1.0': /* @__PURE__ */ v10('v1.0'),
  '1.0': /* @__PURE__ */ v10('1.0'),
};

const misspellings: Readonly<Record<string, A2uiWireVersion>> = {
  '0.8': 'v0.8',
  '0.9': 'v0.9',
  '0.9.1': 'v0.9.1',
  'v0.10': 'v1.0',
  '1': '1.0',
};

/** One message, with the version that it is written in. */
export interface Envelope {
  readonly dialect: Dialect;
  readonly decode: BodyDecoder;
  readonly body: unknown;
  readonly surfaceId?: string;
  /** How it departs from the protocol, if it does. */
  readonly deviation?: string;
}

/** The messages in what a transport emitted: one, a list, or a list in its official wrapper. */
export function listMessages(input: unknown): readonly unknown[] {
  const list = isRecord(input) && Array.isArray(input['messages']) ? input['messages'] : input;
  return Array.isArray(list) ? list : [list];
}

/**
 * Finds the version and the kind of a message. Where one object holds several messages, gives them
 * in the order in which they make sense. `dialectOf` gives the dialect of a live surface.
 */
export function splitMessage(
  message: unknown,
  dialectOf: (surfaceId: string) => Dialect | undefined,
): Envelope[] {
  if (!isRecord(message)) {
    const found = Array.isArray(message) ? 'a list' : message === null ? 'null' : typeof message;
    throw new Refusal(`A message must be a JSON object, not ${found}.`);
  }
  const {version} = message;
  const keys = Object.keys(message).filter(key => key !== 'version');
  const sharedId = surfaceIdOf(message) ?? keys.map(key => surfaceIdOf(message[key])).find(Boolean);
  const declared = declaredDialect(version);

  // Kinds of message belong to versions, so the kind settles a missing or wrong version.
  const live = sharedId === undefined ? undefined : dialectOf(sharedId);
  const dialect = [declared, live, v08, dialects['v0.9'], dialects['1.0']].find(
    candidate => candidate && keys.some(key => own(candidate.decoders, key)),
  );
  if (!dialect) {
    const expected = Object.keys((declared ?? v08).decoders).filter(key => key !== 'dataModel');
    const found = keys.slice(0, 3).map(quote).join(', ') || 'none';
    throw new Refusal(`A message needs one of the keys ${expected.join(', ')}; it has ${found}.`);
  }

  const kinds = Object.keys(dialect.decoders).filter(
    kind => message[kind] !== undefined && (message[kind] !== null || keys.length === 1),
  );
  const properVersion = dialect === v08 ? undefined : dialect.wireVersion;
  return kinds.map(kind => {
    const ownId = surfaceIdOf(message[kind]);
    const isAboutSurface = !kind.includes('Function');
    let deviation: string | undefined;
    if (keys.length > 1) deviation = 'A message must have one key besides its version.';
    else if (version !== properVersion)
      deviation = `${kind} needs ${properVersion ? `the version "${properVersion}"` : 'no version'}.`;
    else if (ownId === undefined && isAboutSurface) deviation = `${kind} needs a surfaceId.`;
    const surfaceId = ownId ?? (isAboutSurface ? (sharedId ?? '@default') : undefined);
    checkName(surfaceId ?? '');
    return {dialect, decode: dialect.decoders[kind], body: message[kind], surfaceId, deviation};
  });
}

/** The surface that a message seems to be about, for the error when it cannot be read. */
export function guessOrigin(message: unknown): {surfaceId?: string; dialect?: Dialect} {
  if (!isRecord(message)) return {};
  const {version} = message;
  return {
    surfaceId: Object.values(message).map(surfaceIdOf).find(Boolean),
    dialect: typeof version === 'string' ? own(dialects, version) : undefined,
  };
}

function declaredDialect(version: unknown): Dialect | undefined {
  if (version === undefined || version === null) return undefined;
  const name = typeof version === 'object' ? '' : `${version}`;
  const dialect = own(dialects, own(misspellings, name) ?? name);
  if (dialect) return dialect;
  throw new Refusal(
    `The version ${quote(name)} is not one of ${Object.keys(dialects).join(', ')}.`,
  );
}

function surfaceIdOf(body: unknown): string | undefined {
  return isRecord(body) ? asId(body['surfaceId']) : undefined;
}

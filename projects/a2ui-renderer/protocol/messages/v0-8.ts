import {isContainer, parseContainer, type Data} from '../data/data';
import {parsePath, type Path} from '../data/path';
import {isRecord} from '../json';
import {Refusal} from '../problem';
import {checkShape} from '../validation/check-shape';
import {decodePath} from './decode-path';
import type {BodyDecoder, Dialect} from './dialect';
import type {DataWrite} from './operation';
import {decodeStyles} from './styles';
import {decodeContents} from './v0-8-contents';

const pathRules = {loose: true, rowFirst: true};

const beginRendering: BodyDecoder = (body, {warn}) => {
  const {root, catalogId, styles} = checkShape<{
    root: string;
    catalogId?: string;
    styles?: unknown;
  }>('beginRendering', body, warn);
  return [{kind: 'begin', root, catalogId, styles: decodeStyles(styles, warn)}];
};

const surfaceUpdate: BodyDecoder = (body, {warn}) => {
  const {components} = checkShape<{components: unknown[]}>('surfaceUpdate', body, warn);
  return [{kind: 'components', components}];
};

export const dataModelUpdate: BodyDecoder = (body, notes) => {
  if (isRecord(body) && body['contents'] === undefined) {
    const {value, data, ...rest} = body;
    const given = value ?? data;
    if (given !== undefined) body = {...rest, contents: [{key: '.', value: given}]};
  }
  const update = checkShape<{path?: string; contents: unknown}>(
    'dataModelUpdate',
    body,
    notes.warn,
  );
  const path = decodePath(update.path ?? '/', pathRules, notes.warn).segments;
  const writes = decodeContents(update.contents, notes).map(([key, value]): DataWrite => {
    const place = placeOf(key);
    return {path: place, value: place.length || path.length ? value : asRoot(value)};
  });
  return [{kind: 'data', path, writes, replaces: !path.length}];
};

/** A key is one step, in which a slash is an ordinary character, unless it starts with one. */
function placeOf(key: string): Path {
  return key === '.' || key.startsWith('/') ? parsePath(key, pathRules).segments : [key];
}

function asRoot(value: Data): Data {
  const root = typeof value === 'string' ? parseContainer(value) : value;
  if (isContainer(root)) return root;
  throw new Refusal('The root of the data model must be a map, not a plain value.', 'DATA_ERROR');
}

export const deleteSurface: BodyDecoder = (body, {warn}) => {
  checkShape('deleteSurface', body, warn);
  return [{kind: 'delete'}];
};

/** A2UI v0.8. */
export const v08: Dialect = {
  wireVersion: 'v0.8',
  version: 'v0.8',
  decoders: {
    surfaceUpdate,
    dataModelUpdate,
    // Seen beside other messages in one object, as plain JSON.
    dataModel: (contents, notes, dialect) => dataModelUpdate({contents}, notes, dialect),
    beginRendering,
    deleteSurface,
  },
  pathRules,
  wraps: true,
  prefixes: [''],
  createsOnUpdate: true,
  needsCatalogId: false,
  routesCalls: false,
  encodeAction: ({userMessage, ...userAction}) => ({userAction}),
  encodeError: ({code, message, surfaceId, componentId}) => ({
    error: {
      type: code,
      message,
      ...(surfaceId !== undefined && {surfaceId}),
      ...(componentId !== undefined && {componentId}),
      timestamp: new Date().toISOString(),
    },
  }),
};

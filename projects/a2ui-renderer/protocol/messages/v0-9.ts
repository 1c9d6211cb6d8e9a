import {toData} from '../data/data';
import {Refusal, quote, type A2uiError} from '../problem';
import type {JsonObject} from '../json';
import {checkShape} from '../validation/check-shape';
import type {A2uiWireVersion} from '../versions';
import {decodePath} from './decode-path';
import type {BodyDecoder, Dialect} from './dialect';
import type {Operation} from './operation';
import {decodeStyles} from './styles';
import {dataModelUpdate, deleteSurface} from './v0-8';

interface CreateSurface {
  readonly catalogId?: string;
  readonly theme?: unknown;
  readonly sendDataModel?: boolean;
  readonly components?: unknown[];
  readonly dataModel?: object;
}

const createSurface: BodyDecoder = (body, {warn}, {version}) => {
  const {catalogId, theme, sendDataModel, components, dataModel} = checkShape<CreateSurface>(
    'createSurface',
    body,
    warn,
  );
  if (version === 'v0.9') {
    if (catalogId === undefined) warn('createSurface needs a catalogId.');
    if (components || dataModel) warn('Only v1.0 has components and data in createSurface.');
  } else if (theme !== undefined) {
    warn('v1.0 has no theme.');
  }

  const styles = decodeStyles(theme, warn);
  const operations: Operation[] = [
    {kind: 'create', root: 'root', catalogId, styles, sendDataModel},
  ];
  if (dataModel)
    operations.push({kind: 'data', path: [], writes: [{path: [], value: toData(dataModel)}]});
  if (components) operations.push({kind: 'components', components});
  return operations;
};

const updateComponents: BodyDecoder = (body, {warn}) => {
  const {components} = checkShape<{components: unknown[]}>('updateComponents', body, warn);
  if (!components.length) warn('updateComponents needs at least one component.');
  return [{kind: 'components', components}];
};

const updateDataModel: BodyDecoder = (body, notes, dialect) => {
  const {warn} = notes;
  const {version, pathRules} = dialect;
  const update = checkShape<{path?: string; value?: unknown; data?: unknown}>(
    'updateDataModel',
    body,
    warn,
  );
  const {path = '/', value = update.data} = update;
  if (value === undefined) {
    if ('contents' in update) return dataModelUpdate(update, notes, dialect);
    // Without a value the message deletes, which a misspelt key must not bring about.
    const stray = Object.keys(update).find(key => !/^(surfaceId|path|value|op)$/.test(key));
    if (stray)
      throw new Refusal(`updateDataModel needs its data under "value", not ${quote(stray)}.`);
  }
  const nullDeletes = version === 'v1.0';
  if (nullDeletes && value === undefined) warn('updateDataModel needs a value: null deletes.');
  const deletes = value === undefined || (nullDeletes && value === null);
  const writes = [{path: [], value: deletes ? undefined : toData(value)}];
  return [{kind: 'data', path: decodePath(path, pathRules, warn).segments, writes}];
};

const codesWithPath = ['VALIDATION_FAILED', 'UNALLOWED_PARENT', 'UNALLOWED_CHILD'];

function errorBody({code, message, surfaceId = '', path = '/'}: A2uiError): JsonObject {
  return {code, surfaceId, message, ...(codesWithPath.includes(code) && {path})};
}

/** A2UI v0.9 or v0.9.1, and what v1.0 shares with them. Replies echo the spelling given. */
export function v09(wireVersion: A2uiWireVersion): Dialect {
  return {
    wireVersion,
    version: 'v0.9',
    decoders: {createSurface, updateComponents, updateDataModel, deleteSurface},
    pathRules: {loose: false, rowFirst: false},
    wraps: false,
    prefixes: [''],
    createsOnUpdate: false,
    needsCatalogId: false,
    routesCalls: false,
    dataModelKey: 'a2uiClientDataModel',
    encodeAction: ({userMessage, ...action}) => ({version: wireVersion, action}),
    encodeError: error => ({version: wireVersion, error: errorBody(error)}),
  };
}

import {toJson} from '../data/data';
import {mapValues, type Json, type JsonObject} from '../json';
import {checkShape} from '../validation/check-shape';
import type {A2uiClientMessage} from './client-message';
import type {BodyDecoder, Dialect} from './dialect';
import type {CallResult} from './operation';
import {v09} from './v0-9';

const callRendererFunction: BodyDecoder = (body, {warn}) => {
  const {functionCallId, callFunction} = checkShape<{functionCallId: string; callFunction: object}>(
    'callRendererFunction',
    body,
    warn,
  );
  return [{kind: 'call', callId: functionCallId, call: callFunction}];
};

const agentFunctionResponse: BodyDecoder = (body, {warn}) => {
  const {functionCallId, value, error} = checkShape<{
    functionCallId: string;
    value?: Json;
    error?: {message: string};
  }>('agentFunctionResponse', body, warn);
  return [{kind: 'result', callId: functionCallId, value: toJson(value), error: error?.message}];
};

/** A2UI v1.0. The earlier candidates, spelled `v1.0`, wrote `path` and `call` without an `@`. */
export function v10(wireVersion: 'v1.0' | '1.0'): Dialect {
  const base = v09(wireVersion);
  return {
    ...base,
    version: 'v1.0',
    decoders: {...base.decoders, callRendererFunction, agentFunctionResponse},
    prefixes: wireVersion === '1.0' ? ['@'] : ['', '@'],
    needsCatalogId: true,
    routesCalls: true,
    dataModelKey: 'a2uiRendererDataModel',
    encodeAction: action => ({version: wireVersion, action}),
  };
}

/** A call of one of the agent's functions, with its arguments resolved. */
export interface AgentCall {
  readonly name: string;
  readonly catalogId?: string;
  readonly args: JsonObject;
}

export function encodeAgentCall(
  {wireVersion, prefixes}: Dialect,
  surfaceId: string,
  functionCallId: string,
  {name, catalogId, args}: AgentCall,
): A2uiClientMessage {
  const callFunction = {
    [`${prefixes[0]}call`]: name,
    ...(catalogId !== undefined && {catalogId}),
    args: mapValues(args, escapeKeys),
  };
  return {version: wireVersion, callAgentFunction: {surfaceId, functionCallId, callFunction}};
}

export function encodeCallResult({wireVersion}: Dialect, result: CallResult): A2uiClientMessage {
  const {callId: functionCallId, value = null, error, threw} = result;
  const code = threw ? 'EXECUTION_ERROR' : 'INVALID_FUNCTION_CALL';
  const outcome: JsonObject = error === undefined ? {value} : {error: {code, message: error}};
  return {version: wireVersion, rendererFunctionResponse: {functionCallId, ...outcome}};
}

/** Doubles a leading `@`, so that the user's data is not read as a binding or a call. */
function escapeKeys(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(escapeKeys);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.replace(/^@/, '@@'), escapeKeys(item)]),
  );
}

import type {A2uiError, FunctionDefinition} from 'a2ui-renderer/protocol';
import {
  Evaluator,
  Refusal,
  SurfaceModel,
  ValueDecoder,
  findFunction,
  problem,
  quote,
  type CallResult,
  type Dialect,
  type FunctionHost,
} from '../engine';
import type {Environment} from './environment';

/** An agent's call of one of the renderer's functions. */
export interface RendererCall {
  readonly callId: string;
  readonly call: unknown;
  readonly dialect: Dialect;
  readonly surfaceId?: string;
}

/** Runs the call against the surface that it names, or against no data if it names none. */
export async function answerRendererCall(
  {callId, call, dialect, surfaceId}: RendererCall,
  named: SurfaceModel | undefined,
  {config, loader, locale}: Environment,
  warn: (warning: A2uiError) => void,
): Promise<CallResult> {
  try {
    if (surfaceId !== undefined && !named)
      throw new Refusal(`There is no surface ${quote(surfaceId)}.`);
    const surface = named ?? new SurfaceModel('', dialect, config);
    const decoder = new ValueDecoder({
      dialect,
      limits: config.limits,
      warn: cause => warn(problem({surfaceId}, cause)),
      findFunction: (name, catalogId) => findFunction(surface, name, catalogId),
    });
    const expression = decoder.call(call as Record<string, unknown>);
    const isLazy = (definition: FunctionDefinition): boolean => !definition.run;
    await Promise.all(
      decoder.functions.filter(isLazy).map(definition => loader.whenDone(definition)),
    );

    const host: FunctionHost = {
      locale,
      bodyOf: definition =>
        definition.run ?? loader.get(definition).code ?? refuse('Its code did not load.'),
      askAgent: ({name}) => refuse(`The renderer has no function ${quote(name)}.`),
    };
    return {
      callId,
      value: new Evaluator(surface, host, undefined, undefined, 'agent').value(expression),
    };
  } catch (error) {
    const {code, message} = problem({}, error);
    return {callId, error: message, threw: code === 'EXECUTION_ERROR'};
  }
}

function refuse(cause: string): never {
  throw new Refusal(cause);
}

import type {FunctionBody, FunctionDefinition} from '../catalog/function-definition';
import {toJson} from '../data/data';
import type {A2uiClientMessage} from '../messages/client-message';
import type {Dialect} from '../messages/dialect';
import {encodeCallResult} from '../messages/v1-0';
import {ValueDecoder} from '../messages/value-decoder';
import {Refusal, problem, quote, type A2uiError} from '../problem';
import {findFunction, type EngineConfig} from './component-record';
import {Evaluator, type FunctionHost} from './evaluator';
import {SurfaceModel} from './surface-model';

/** An agent's call of one of the renderer's functions. */
export interface RendererCall {
  readonly callId: string;
  readonly call: unknown;
  readonly dialect: Dialect;
  readonly surfaceId?: string;
}

/** What a call needs of the renderer. */
export interface CallSetting {
  readonly config: EngineConfig;
  readonly locale: string;
  /** The app's functions that belong to no catalog. */
  readonly tools: readonly FunctionDefinition[];
  /** Gives a body what it needs of the app while it runs. */
  bind(body: FunctionBody): FunctionBody;
  readonly loader: {
    whenDone(definition: FunctionDefinition): Promise<void>;
    get(definition: FunctionDefinition): {readonly code?: FunctionBody};
  };
}

/** Runs the call against the surface that it names, or against no data if it names none. */
export async function answerRendererCall(
  {callId, call, dialect, surfaceId}: RendererCall,
  named: SurfaceModel | undefined,
  {config, loader, locale, tools, bind}: CallSetting,
  warn: (warning: A2uiError) => void,
): Promise<A2uiClientMessage> {
  try {
    if (surfaceId !== undefined && !named)
      throw new Refusal(`There is no surface ${quote(surfaceId)}.`);
    const surface = named ?? new SurfaceModel('', dialect, config);
    const decoder = new ValueDecoder({
      dialect,
      limits: config.limits,
      warn: cause => warn(problem({surfaceId}, cause)),
      findFunction: (name, catalogId) =>
        findFunction(surface, name, catalogId) ?? tools.find(tool => tool.name === name),
    });
    const expression = decoder.call(call as Record<string, unknown>);
    const isLazy = (definition: FunctionDefinition): boolean => !definition.run;
    await Promise.all(
      decoder.functions.filter(isLazy).map(definition => loader.whenDone(definition)),
    );

    const host: FunctionHost = {
      locale,
      bodyOf: definition =>
        bind(definition.run ?? loader.get(definition).code ?? refuse('Its code did not load.')),
      askAgent: ({name}) => refuse(`The renderer has no function ${quote(name)}.`),
    };
    const evaluator = new Evaluator(surface, host, undefined, undefined, 'agent');
    const value = expression.definition
      ? toJson(await evaluator.prepare(expression)())
      : evaluator.value(expression);
    return encodeCallResult(dialect, {callId, value});
  } catch (error) {
    const {code, message} = problem({}, error);
    return encodeCallResult(dialect, {callId, error: message, threw: code === 'EXECUTION_ERROR'});
  }
}

function refuse(cause: string): never {
  throw new Refusal(cause);
}

import type {
  FunctionBody,
  FunctionContext,
  FunctionDefinition,
} from '../catalog/function-definition';
import type {A2uiFailedCheck} from '../catalog/prop';
import {convert} from '../data/convert';
import {isContainer, toJson, type Data} from '../data/data';
import {locate, type Tracker} from '../data/locate';
import {parsePath, type DataPath} from '../data/path';
import type {Row} from '../data/rows';
import {checkName, sizeOf} from '../data/size';
import {isRecord, mapValues, own, type Json, type JsonObject, type JsonSchema} from '../json';
import type {Call, Check, Expression} from '../messages/expression';
import {repairArguments} from '../messages/repair-arguments';
import type {AgentCall} from '../messages/v1-0';
import {Refusal, overLimit, messageOf, quote} from '../problem';
import {findFunction} from './component-record';
import type {SurfaceModel} from './surface-model';

/** Thrown while a function's code, or the agent's answer, is on its way. */
export class Pending extends Error {}

/** Runs functions for an evaluator. Its methods throw `Pending` where they must wait. */
export interface FunctionHost {
  readonly locale: string;
  bodyOf(definition: FunctionDefinition): FunctionBody;
  askAgent(call: AgentCall): Json;
}

/** What the library's local actions, which write data, find in their context. */
export interface SurfaceContext extends FunctionContext {
  readonly surface: SurfaceModel;
  readonly row?: Row;
}

/** Why a value is wanted, which decides the functions that may run. */
export type Caller = 'view' | 'user' | 'agent';

type Outcome = Json | undefined | Promise<Json | undefined>;

/** Works out the values of expressions in one template row. Use a new one for each value. */
export class Evaluator {
  private depth = 0;
  private steps = 0;
  private size = 0;

  constructor(
    private readonly surface: SurfaceModel,
    private readonly host: FunctionHost,
    private readonly row?: Row,
    private readonly tracker?: Tracker,
    private readonly caller: Caller = 'view',
  ) {}

  /** The value, converted to the schema's type. Data that has not arrived gives `undefined`. */
  value(expression: Expression, schema?: JsonSchema): Json | undefined {
    switch (expression.kind) {
      case 'literal':
        return convert(expression.value, schema);
      case 'path':
        return this.read(expression.path, schema);
      case 'array':
        return convert(
          expression.items.map(item => this.value(item, schema?.items) ?? null),
          schema,
        );
      case 'object':
        return convert(this.fields(expression.fields), schema);
      case 'call':
        return convertResult(this.call(expression), schema);
    }
  }

  /** Values by name, with `null` for those that have not arrived. */
  fields(fields: Readonly<Record<string, Expression>>): JsonObject {
    return mapValues(fields, field => this.value(field) ?? null);
  }

  /** What is wrong, if a check fails. One that cannot be decided yet fails without a message. */
  check({condition, message}: Check): A2uiFailedCheck | undefined {
    try {
      const result = this.value(condition);
      const details = isRecord(result) && 'valid' in result ? result : {valid: result};
      if (details['valid'] && details['valid'] !== 'false') return undefined;
      const {message: given, severity} = details as JsonObject;
      const text =
        typeof given === 'string'
          ? given
          : message && convertResult(this.value(message), {type: 'string'});
      return {
        message: `${text ?? ''}`,
        severity: severity === 'warning' || severity === 'info' ? severity : 'error',
      };
    } catch (error) {
      if (error instanceof Pending) return {message: '', severity: 'error'};
      throw error;
    }
  }

  /** A call of one of the agent's functions, with its arguments resolved. */
  agentCall({name, catalogId, args}: Call): AgentCall {
    return {name, catalogId, args: this.fields(args)};
  }

  private read(binding: DataPath, schema?: JsonSchema): Json | undefined {
    const {data} = this.surface;
    const {path, value} = locate(data, binding, this.row, this.tracker);
    this.tracker?.value(path);
    if (schema?.type === 'array' && isContainer(value)) {
      const list = data.listCopies.read(value, schema);
      this.count(sizeOf(list, true));
      return list;
    }
    this.count(sizeOf(value, !isContainer(value) && schema?.type === 'string'));
    const wantsContainer = schema?.type === 'array' || schema?.type === 'object';
    if (wantsContainer && typeof value === 'string')
      return convert(value, schema, !data.isTyped(path));
    return convertResult(value, schema);
  }

  private call(call: Call): Json | undefined {
    if (call.definition || call.name === '@index') return atOnce(call.name, this.prepare(call)());
    const answer = this.nested(() => this.host.askAgent(this.agentCall(call)));
    this.count(sizeOf(answer, true));
    return answer;
  }

  /** Resolves the arguments of a call that runs here, and gives a way to run it. */
  prepare({name, definition, args}: Call): () => Outcome {
    const resolved = mapValues(args, (arg, key) => {
      const schema = own(definition?.args, key);
      const value = this.value(arg, schema);
      // An object's own `toString` key must never decide how a function turns it into text.
      return schema?.type === 'string' ? convertResult(value, schema) : value;
    });
    return () => this.run(name, definition, resolved);
  }

  private run(
    name: string,
    definition: FunctionDefinition | undefined,
    args: Record<string, Json | undefined>,
  ): Outcome {
    if (name === '@index') {
      if (!this.row) throw refuse('@index has a value only inside a template.');
      const offset = convert(args['offset'], {type: 'number'});
      return this.row.index + (typeof offset === 'number' ? offset : 0);
    }
    if (!definition) throw refuse(`There is no function ${quote(name)}.`);
    this.checkCaller(definition);
    const finish = (result: Json | void): Json | undefined => {
      this.count(sizeOf(result, true));
      return result ?? undefined;
    };
    const fail = (error: unknown): never => {
      if (error instanceof Pending || error instanceof Refusal) throw error;
      throw new Refusal(`${name} failed: ${messageOf(error)}`, 'EXECUTION_ERROR');
    };
    try {
      const result = this.nested(() => this.host.bodyOf(definition)(args, this.context()));
      return isThenable(result) ? result.then(finish, fail) : finish(result);
    } catch (error) {
      return fail(error);
    }
  }

  private checkCaller({
    name,
    allowedCallers = 'rendererOnly',
    requiresUserActivation,
    returns,
  }: FunctionDefinition): void {
    const {caller} = this;
    if (allowedCallers === (caller === 'agent' ? 'rendererOnly' : 'agentOnly')) {
      throw refuse(
        `${name} may be called only by the ${caller === 'agent' ? 'renderer' : 'agent'}.`,
      );
    }
    if (
      (requiresUserActivation && caller !== 'user') ||
      (returns === 'void' && caller === 'view')
    ) {
      throw refuse(`${name} runs only from an action that the user fires.`);
    }
  }

  private nested<T>(work: () => T): T {
    const {limits} = this.surface.config;
    if (this.depth >= limits.depth) throw overLimit('Calls nest too deeply', limits, 'depth');
    this.step();
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }

  private step(): void {
    const {limits} = this.surface.config;
    if (++this.steps > limits.steps)
      throw overLimit('The value takes too many steps', limits, 'steps');
  }

  /** Notes the size of what is read or made. No value may take more than a message can hold. */
  private count(size: number): void {
    const {limits} = this.surface.config;
    this.tracker?.count?.(size);
    if ((this.size += size) > limits.messageSize)
      throw overLimit('The value takes too much data', limits, 'messageSize');
  }

  /** What a function or an input's rule can use. */
  context(): SurfaceContext {
    const {surface, row} = this;
    return {
      surface,
      row,
      locale: this.host.locale,
      limits: surface.config.limits,
      read: path => {
        this.step();
        return this.read(parsePath(checkName(path), surface.data.rules));
      },
      call: (name, args) => {
        const definition = findFunction(surface, name, undefined);
        const converted = mapValues(repairArguments(args, definition), (arg, key) =>
          convertResult(arg, own(definition?.args, key)),
        );
        return atOnce(name, this.run(name, definition, converted));
      },
    };
  }
}

/** A value cannot wait for an async function. */
function atOnce(name: string, outcome: Outcome): Json | undefined {
  if (!isThenable(outcome)) return outcome;
  outcome.catch(() => undefined);
  throw refuse(`${name} is async, so it cannot give a value here.`);
}

// With zone.js, a native promise is no instance of `Promise`.
function isThenable(value: unknown): value is Promise<unknown> {
  return typeof (value as Partial<Promise<unknown>> | undefined)?.then === 'function';
}

/** Like `convert`, and shows a list or an object as JSON where text is wanted. */
function convertResult(
  value: Data | Json | undefined,
  schema: JsonSchema | undefined,
): Json | undefined {
  const isContainerAsText =
    schema?.type === 'string' && typeof value === 'object' && value !== null;
  return isContainerAsText ? JSON.stringify(toJson(value)) : convert(value, schema);
}

function refuse(cause: string): Refusal {
  return new Refusal(cause, 'INVALID_FUNCTION_CALL');
}

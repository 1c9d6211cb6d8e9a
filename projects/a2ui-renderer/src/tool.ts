import {inject, Injector, runInInjectionContext} from '@angular/core';
import type {
  FunctionDefinition,
  Json,
  JsonObject,
  JsonSchema,
  SchemaValue,
} from 'a2ui-renderer/protocol';
import {firstValueFrom, isObservable} from 'rxjs';
import {interpretSchema, messageOf} from './engine';
import {A2uiSurfaceService} from './surface-service';

/** What `defineTool` takes. */
export interface A2uiToolOptions<
  Args extends Readonly<Record<string, JsonSchema>>,
  Needed extends keyof Args & string,
> {
  /** Up to 64 letters, digits, `_` and `-`, which is what models accept. */
  readonly name: string;
  /** Tells the agent what the tool does. */
  readonly description: string;
  /** Names the tool to the user, such as "Refund an order". Default: the description. */
  readonly title?: string;
  /** The schema of each argument. Its `title` names it to the user. */
  readonly args?: Args;
  readonly required?: readonly Needed[];
  /** Whether the user is asked before each call. Default: true. */
  readonly approval?: boolean;
  /**
   * Runs in an injection context. The agent gets what it returns, or the first value of its promise
   * or observable, as JSON. The signal aborts if the user stops an AG-UI run.
   */
  run(
    args: SchemaValue<{type: 'object'; properties: Args; required: Needed[]}>,
    options: {readonly signal: AbortSignal},
  ): unknown;
}

/** A function of the app that an agent may call. It is also a v1.0 renderer function. */
export interface A2uiTool extends FunctionDefinition {
  readonly title: string;
  /** The schema of all its arguments together. */
  readonly parameters: JsonSchema;
  /** Checks the arguments, asks the user, and runs. Call it in an injection context. */
  call(args: unknown, signal?: AbortSignal): Promise<Json>;
}

/** A call of a tool that waits for the user's word. */
export interface A2uiToolCall {
  readonly tool: A2uiTool;
  /** They fit the tool's schema, and are what it will run with. */
  readonly args: JsonObject;
  /** Aborts when the agent no longer waits. */
  readonly signal: AbortSignal;
}

/**
 * Defines a tool. Give it to agents with `withTools`.
 *
 * ```ts
 * const openOrder = defineTool({
 *   name: 'openOrder',
 *   description: 'Opens the page of an order.',
 *   args: {id: {type: 'string'}},
 *   required: ['id'],
 *   run: ({id}) => inject(Router).navigate(['/orders', id]),
 * });
 * ```
 */
export function defineTool<
  const Args extends Readonly<Record<string, JsonSchema>> = Record<never, never>,
  const Needed extends keyof Args & string = never,
>(options: A2uiToolOptions<Args, Needed>): A2uiTool {
  const {name, description, title = description, args = {}, required = [], approval} = options;
  if (!/^[\w-]{1,64}$/.test(name)) {
    throw new Error(`Name the tool "${name}" with up to 64 letters, digits, _ and -.`);
  }

  const call = async (given: unknown, signal = new AbortController().signal): Promise<Json> => {
    const injector = inject(Injector);
    const ui = inject(A2uiSurfaceService);
    let outcome: 'refused' | 'failed' = 'failed';
    try {
      const checked = asJson(given) as JsonObject;
      const fault = interpretSchema(tool.parameters, checked);
      if (fault) throw new Error(`The arguments do not fit the tool's schema: ${fault}`);
      if (approval !== false) {
        if (!ui.approve)
          throw new Error('The tool needs approval, and this app has no way to ask.');
        if (!(await ui.approve({tool, args: checked, signal})) || signal.aborted) {
          outcome = 'refused';
          throw new Error('The user refused this call, so it did not run.');
        }
      }
      const result = await runInInjectionContext(injector, () =>
        options.run(checked as never, {signal}),
      );
      const value = asJson(
        isObservable(result) ? await firstValueFrom(result, {defaultValue: null}) : result,
      );
      ui.record({type: 'tool', name, outcome: 'completed'});
      return value;
    } catch (error) {
      ui.record({type: 'tool', name, outcome, message: messageOf(error)});
      throw error;
    }
  };

  const tool: A2uiTool = {
    name,
    description,
    title,
    args,
    required,
    parameters: {type: 'object', properties: args, required, additionalProperties: false},
    returns: 'any',
    allowedCallers: 'agentOnly',
    run: given => call(given),
    call,
  };
  return tool;
}

function asJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value) ?? 'null') as Json;
}

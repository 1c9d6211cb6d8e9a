import type {Json, JsonSchema} from '../json';
import type {A2uiLimits} from '../limits';
import type {A2uiVersion} from '../versions';

/** What a running function can use. Reads through it are reactive. */
export interface FunctionContext {
  /** The app's `LOCALE_ID`. */
  readonly locale: string;
  readonly limits: A2uiLimits;
  /** Reads the surface's data; a relative path starts at the current template row. */
  read(path: string): Json | undefined;
  /** Calls another function of the catalog. */
  call(name: string, args: FunctionArguments): Json | undefined;
}

/** A call's resolved arguments. One whose data has not arrived is `undefined`. */
export type FunctionArguments = Readonly<Record<string, Json | undefined>>;

/**
 * Runs a function, in an injection context. It throws to refuse its arguments. It may be async if
 * it runs as an action or for the agent, and not to give a property its value.
 */
export type FunctionBody = (
  args: FunctionArguments,
  context: FunctionContext,
) => Json | void | Promise<Json | void>;

/** A function that an agent's components can call, from v0.9 on. */
export interface FunctionDefinition {
  readonly name: string;
  readonly description: string;
  /** The schema of each resolved argument. Arguments are converted to its type where they can be. */
  readonly args: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  /** Arguments of which a call needs at least one. */
  readonly requiredAny?: readonly string[];
  /** Arguments that agents are told to set with a literal alone, by version. */
  readonly literals?: Readonly<Partial<Record<A2uiVersion, readonly string[]>>>;
  /** A `void` function is an effect: it runs as an action, never to give a property its value. */
  readonly returns:
    'string' | 'number' | 'boolean' | 'array' | 'object' | 'validationResult' | 'any' | 'void';
  /** Who may call it. The default is `rendererOnly`. */
  readonly allowedCallers?: 'rendererOnly' | 'agentOnly' | 'rendererOrAgent';
  /** Whether it runs only from an action that the user fired. */
  readonly requiresUserActivation?: boolean;
  /** Whether agents are not told of it. A call still runs, with a warning. */
  readonly unlisted?: boolean;
  /** The body, given at once. */
  readonly run?: FunctionBody;
  /** The body, loaded when first called. */
  readonly load?: () => Promise<FunctionBody>;
}

/**
 * Defines a function for a catalog.
 *
 * ```ts
 * const shout = defineFunction({
 *   name: 'shout',
 *   description: 'Puts text in capitals.',
 *   args: {text: {type: 'string'}},
 *   returns: 'string',
 *   run: ({text}) => String(text ?? '').toUpperCase(),
 * });
 * ```
 */
export function defineFunction(definition: FunctionDefinition): FunctionDefinition {
  return definition;
}

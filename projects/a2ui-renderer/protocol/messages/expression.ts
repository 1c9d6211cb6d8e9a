import type {FunctionDefinition} from '../catalog/function-definition';
import type {DataPath} from '../data/path';
import type {Json} from '../json';

/** A call. Without a definition it is `@index`, or one of the agent's functions. */
export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly catalogId?: string;
  readonly definition?: FunctionDefinition;
  readonly args: Readonly<Record<string, Expression>>;
}

/** A value, in any version's spelling. `initial` is the literal that v0.8 allows beside a path. */
export type Expression =
  | {readonly kind: 'literal'; readonly value: Json}
  | {readonly kind: 'path'; readonly path: DataPath; readonly initial?: Json}
  | {readonly kind: 'array'; readonly items: readonly Expression[]}
  | {readonly kind: 'object'; readonly fields: Readonly<Record<string, Expression>>}
  | Call;

/** A reference to children: listed, or one for each row of a list. */
export type ChildSource =
  | {readonly kind: 'child' | 'children'; readonly ids: readonly string[]}
  | {readonly kind: 'template'; readonly ids: readonly [string]; readonly path: DataPath};

/** An action for the agent. */
export interface AgentEvent {
  readonly kind: 'event';
  readonly name: string;
  readonly context: Readonly<Record<string, Expression>>;
  readonly userMessage?: Expression;
}

export interface Check {
  readonly condition: Expression;
  readonly message?: Expression;
}

/** What a message gives for a property of any kind. */
export type PropSource =
  | Expression
  | ChildSource
  | AgentEvent
  | {readonly kind: 'records'; readonly records: readonly PropSources[]}
  | {readonly kind: 'checks'; readonly checks: readonly Check[]};

export type PropSources = Readonly<Record<string, PropSource | undefined>>;

/** Bounds on the work that an agent can cause. Past one, the message or component is refused. */
export interface A2uiLimits {
  /** Values (scalars, lists and objects) in one message. */
  readonly messageValues: number;
  /** Characters in one message's strings and keys together. */
  readonly messageCharacters: number;
  /** Levels of nesting in a message, in a data path and in the component tree. */
  readonly depth: number;
  /** Levels of nesting in function calls. */
  readonly callDepth: number;
  /** Function calls that it takes to work out one value. */
  readonly callsPerValue: number;
  /** Calls to the agent's functions that await an answer, per surface. */
  readonly pendingCalls: number;
  /** Empty slots that one message may create by writing past the end of lists. */
  readonly listGap: number;
  /** Component definitions in one surface. */
  readonly components: number;
  /** Definitions that a surface keeps after they were replaced, in case the agent returns to them. */
  readonly replacedComponents: number;
  /** The longest list that is created whole and at once. A longer one follows the screen. */
  readonly eagerRows: number;
  /** Components that one surface shows at once, counting every row of a template. */
  readonly nodes: number;
  /** Live surfaces per agent. */
  readonly surfaces: number;
  /** Errors reported for one batch of messages. */
  readonly errorsPerBatch: number;
  /** Errors sent to an agent until the user next acts, so that errors cannot start a loop. */
  readonly errorsToAgent: number;
}

/** The limits that apply unless a host sets its own. */
export const defaultLimits: A2uiLimits = {
  messageValues: 5_000_000,
  messageCharacters: 64_000_000,
  depth: 128,
  callDepth: 32,
  callsPerValue: 10_000,
  pendingCalls: 1_000,
  listGap: 10_000,
  components: 100_000,
  replacedComponents: 5_000,
  eagerRows: 30,
  nodes: 30_000,
  surfaces: 5_000,
  errorsPerBatch: 100,
  errorsToAgent: 10,
};

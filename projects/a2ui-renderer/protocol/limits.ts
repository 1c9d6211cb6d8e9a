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
  /** Empty slots that one write past the end of a list may create. */
  readonly listGap: number;
  /** Component definitions in one surface. */
  readonly components: number;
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
  listGap: 10_000,
  components: 100_000,
  nodes: 30_000,
  surfaces: 5_000,
  errorsPerBatch: 100,
  errorsToAgent: 10,
};

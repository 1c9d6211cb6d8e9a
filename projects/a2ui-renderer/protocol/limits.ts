/**
 * Bounds on the work that an agent can cause. Past one, the message or component is refused. The
 * size of a value is its characters, and 16 for each value in it.
 */
export interface A2uiLimits {
  /** Values (scalars, lists and objects) in one message. */
  readonly messageValues: number;
  /** Characters in one message's strings and keys together. */
  readonly messageCharacters: number;
  /** Messages in one list. */
  readonly batchMessages: number;
  /** The size of the data and the components that one agent's surfaces hold together. */
  readonly storedSize: number;
  /** The size of the v0.8 literals that one batch copies into the rows of templates. */
  readonly defaultsSize: number;
  /** Characters in a Text, or in another property that is defined as `long`. */
  readonly textLength: number;
  /** Characters in the value that an agent gives an input. */
  readonly inputLength: number;
  /** Characters in any other text that a component takes. Inline media in a URL is exempt. */
  readonly labelLength: number;
  /** Levels of nesting in a message, in a data path and in the component tree. */
  readonly depth: number;
  /** Levels of nesting in function calls. */
  readonly callDepth: number;
  /** Function calls that it takes to work out one value. */
  readonly callsPerValue: number;
  /** Function calls that await an answer: a surface's calls of the agent, or the agent's own. */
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
  /** Components that are created before the browser gets a turn. The rest follow frame by frame. */
  readonly nodesPerFrame: number;
  /** The size of what one surface shows repeatedly, such as a large value that each row binds. */
  readonly repeatedSize: number;
  /** All shown surfaces together may reach this many times `nodes` and `repeatedSize`. */
  readonly surfacesAtLimit: number;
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
  batchMessages: 250_000,
  storedSize: 256_000_000,
  defaultsSize: 10_000_000,
  textLength: 2_000_000,
  inputLength: 100_000,
  labelLength: 20_000,
  depth: 128,
  callDepth: 32,
  callsPerValue: 1_000,
  pendingCalls: 1_000,
  listGap: 10_000,
  components: 100_000,
  replacedComponents: 5_000,
  eagerRows: 30,
  nodes: 30_000,
  nodesPerFrame: 1_000,
  repeatedSize: 5_000_000,
  surfacesAtLimit: 4,
  surfaces: 2_000,
  errorsPerBatch: 100,
  errorsToAgent: 10,
};

/** Of an id, a key or a path. Longer ones make hash tables slow, and each row and error has a copy. */
export const longestName = 4096;

/**
 * Bounds on what an agent can ask for. A surface that exceeds one stops, and the others go on. The
 * size of a value is its characters, and 16 for each value in it.
 */
export interface A2uiLimits {
  /** The size of one message. */
  readonly messageSize: number;
  /** The size of the data and the components that one agent's surfaces hold together. */
  readonly storedSize: number;
  /** Live surfaces per agent. */
  readonly surfaces: number;
  /** Levels of nesting in a message, a data path, function calls and the component tree. */
  readonly depth: number;
  /** Components that one surface shows at once, counting every row of a template. */
  readonly nodes: number;
  /** The size of those components and of the data that they read, counting each repeat. */
  readonly shownSize: number;
  /** The function calls, and their reads of data, that it takes to work out one value. */
  readonly steps: number;
  /** The longest list that is created whole. A longer one is created as it nears the screen. */
  readonly eagerRows: number;
}

/** The limits that apply unless a host sets its own. */
export const defaultLimits: A2uiLimits = {
  messageSize: 100_000_000,
  storedSize: 256_000_000,
  surfaces: 2_000,
  depth: 128,
  nodes: 30_000,
  shownSize: 10_000_000,
  steps: 10_000,
  eagerRows: 30,
};

/** Of an id, a key or a path. Longer ones make hash tables slow, and each row and error has a copy. */
export const longestName = 4096;
/** The errors that are reported for one batch of messages. */
export const mostErrors = 100;
/** The components and rows that a search of a surface's tree visits before it gives up. */
export const longestSearch = 5_000_000;

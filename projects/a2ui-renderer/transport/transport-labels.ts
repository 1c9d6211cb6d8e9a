/** The sentences that transports show to users. */
export interface A2uiTransportLabels {
  readonly offline: string;
  readonly dropped: string;
  readonly silent: string;
  readonly unauthorized: string;
  readonly forbidden: string;
  readonly rateLimited: string;
  readonly serverError: (status: number) => string;
  readonly refused: (status: number) => string;
  readonly unreadable: (cause: string) => string;
  readonly tooLarge: (limit: number) => string;
  /** The agent gave up and did not say why. */
  readonly failed: string;
  readonly notSent: string;
  readonly unconfirmed: string;
  readonly tooManyCalls: (limit: number) => string;
  /** A surface has named a tool of an MCP server that the app does not allow. */
  readonly toolNotAllowed: (name: string) => string;
  /** Progress while an agent prepares a surface. */
  readonly building: string;
}

/** The English sentences. */
export const defaultTransportLabels: A2uiTransportLabels = {
  offline: 'The agent could not be reached.',
  dropped: 'The connection was lost before the answer was complete.',
  silent: 'The agent has stopped responding.',
  unauthorized: 'The agent did not accept your sign-in (401). Sign in and try again.',
  forbidden: 'You are not allowed to use this agent (403).',
  rateLimited: 'The agent is getting too many requests (429). Try again in a moment.',
  serverError: status => `The agent ran into a problem (${status}). Try again in a moment.`,
  refused: status => `The agent refused the request (${status}).`,
  unreadable: cause => `The agent's answer could not be read. ${cause}`,
  tooLarge: limit => `The agent sent a message that is longer than the limit of ${limit}.`,
  failed: 'The agent could not finish its answer.',
  notSent: 'That was not sent, because there is no connection to the agent.',
  unconfirmed: 'The connection was lost, and what you last sent may not have arrived.',
  tooManyCalls: limit => `The agent was stopped after ${limit} rounds of tool calls.`,
  toolNotAllowed: name => `This app does not allow the tool "${name}".`,
  building: 'Preparing the view…',
};

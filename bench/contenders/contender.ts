/** What a contender's page offers the benchmark. */
export interface Contender {
  /** The protocol that `send` takes a list of messages in. Without one, it takes the step itself. */
  readonly version?: 'v0.8' | 'v0.9';
  readonly catalogId?: string;
  send(payload: never): void;
}

export function enter(contender: Contender): void {
  Object.assign(window, {contender});
}

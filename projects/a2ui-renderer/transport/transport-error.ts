import {messageOf} from './engine';
import type {A2uiTransportLabels} from './transport-labels';

/** A request that failed. Its message is fit to show to the user. */
export class A2uiTransportError extends Error {
  override readonly name = 'A2uiTransportError';

  constructor(
    message: string,
    /** `offline` if the agent could not be reached, or the connection was lost. */
    readonly outcome: 'failed' | 'offline' = 'failed',
    /** The HTTP status, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }

  /** Whether the same request could succeed later. */
  get isTemporary(): boolean {
    const status = this.status ?? 0;
    return this.outcome === 'offline' || status >= 500 || status === 408 || status === 429;
  }
}

/** Words an HTTP status. */
export function statusError(status: number, labels: A2uiTransportLabels): A2uiTransportError {
  // A proxy answers with these when the agent behind it is down.
  if (status >= 502 && status <= 504) {
    return new A2uiTransportError(labels.offline, 'offline', status);
  }
  const known: Record<number, string> = {
    401: labels.unauthorized,
    403: labels.forbidden,
    429: labels.rateLimited,
  };
  const message = known[status] ?? (status >= 500 ? labels.serverError : labels.refused)(status);
  return new A2uiTransportError(message, 'failed', status);
}

/** Waits for work that loads code on demand. A download that fails is worded as a lost connection. */
export function whenLoaded<T>(work: Promise<T>, labels: A2uiTransportLabels): Promise<T> {
  return work.catch((error: unknown) => {
    // That is how `import()` fails.
    throw error instanceof TypeError ? new A2uiTransportError(labels.offline, 'offline') : error;
  });
}

/** Words whatever was thrown. */
export function toTransportError(error: unknown): A2uiTransportError {
  if (error instanceof A2uiTransportError) return error;
  return new A2uiTransportError(messageOf(error).slice(0, 600));
}

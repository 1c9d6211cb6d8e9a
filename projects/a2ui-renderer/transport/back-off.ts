/** How long to wait between attempts to reach an agent. */
export interface A2uiRetryOptions {
  /** Milliseconds before the first attempt. It doubles with each one. Default: 500. */
  readonly delay?: number;
  /** The longest wait, in milliseconds. Default: 15,000. */
  readonly maxDelay?: number;
  /** Attempts in a row before giving up. */
  readonly attempts?: number;
}

/** Waits before an attempt, counted from 0. Rejects as soon as the signal aborts. */
export function backOff(
  attempt: number,
  {delay = 500, maxDelay = 15_000}: A2uiRetryOptions,
  signal: AbortSignal,
): Promise<void> {
  // The random part keeps clients that lost one server from all coming back at once.
  const time = Math.min(delay * 2 ** Math.min(attempt, 30), maxDelay) * (1 - Math.random() / 4);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', abort);
      resolve();
    }, time);
    signal.addEventListener('abort', abort, {once: true});
  });
}

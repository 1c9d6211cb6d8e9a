import {A2uiTransportError} from './transport-error';

/** The agent has sent nothing for too long. */
export class SilenceError extends A2uiTransportError {
  constructor(message: string) {
    super(message, 'offline');
  }
}

const longestTimer = 2 ** 31 - 1;

/** Calls `onSilence` once `heard` has not been called for some time. */
export class SilenceWatch {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly milliseconds: number,
    private readonly onSilence: () => void,
  ) {
    this.heard();
  }

  heard(): void {
    this.stop();
    if (this.milliseconds <= longestTimer)
      this.timer = setTimeout(this.onSilence, this.milliseconds);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

/** Settles as `work` does, or rejects if that takes too long. */
export function inTime<T>(work: Promise<T>, milliseconds: number, message: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const watch = new SilenceWatch(milliseconds, () => reject(new SilenceError(message)));
    void work.then(resolve, reject).finally(() => watch.stop());
  });
}

const request = window.requestIdleCallback.bind(window);
const cancel = window.cancelIdleCallback.bind(window);
const held = new Map<number, () => void>();
const running = new Map<number, number>();
let lastId = 0;
let isOpen = false;

/** Holds idle callbacks back, so that deferred work is measured on its own and not by chance. */
export function installIdleGate(): void {
  window.requestIdleCallback = (callback, options) => {
    const id = ++lastId;
    const start = (): void => {
      const run: IdleRequestCallback = deadline => {
        running.delete(id);
        callback(deadline);
      };
      running.set(id, request(run, options));
    };
    if (isOpen) start();
    else held.set(id, start);
    return id;
  };
  window.cancelIdleCallback = id => {
    held.delete(id);
    cancel(running.get(id) ?? 0);
    running.delete(id);
  };
}

/** Lets deferred work run from now on, as it does for users. */
export function openIdleGate(): void {
  isOpen = true;
  held.forEach(start => start());
  held.clear();
}

/** Lets the deferred work run, and waits until there is no more. */
export async function finishIdleWork(): Promise<void> {
  openIdleGate();
  for (let quiet = 0; quiet < 2; quiet = running.size ? 0 : quiet + 1) {
    await new Promise(resolve => setTimeout(resolve, 100));
  }
  isOpen = false;
}

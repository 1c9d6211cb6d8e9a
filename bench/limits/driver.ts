// Runs in the page, where the runner sends one input at a time.
import {loadLazyParts} from '../../projects/a2ui-renderer/tests/safety/test-support/lazy-parts';
import {oversized, wordsOf} from '../../projects/a2ui-renderer/tests/safety/test-support/oversized';
import '../features/scenario';
import {nextFrame} from '../page/screen';
import {heavy} from './heavy';

let messages: unknown;

/** Waits until everything is drawn. */
async function settle(): Promise<void> {
  await nextFrame();
  await host.app.whenStable();
  await nextFrame();
}

const driver = {
  /** Shows and deletes every standard component, so that no input pays for loading code. */
  async prepare(name: string, size?: number): Promise<void> {
    await loadLazyParts(host.ui, settle);
    host.ui.process(heavy[name]?.before?.(size!) ?? []);
    await settle();
    messages = size ? heavy[name].messages(size) : oversized[name][1]();
    // Parsed JSON is what a transport brings. It has flat strings, which read faster.
    if (!name.includes('100,000 deep')) messages = JSON.parse(JSON.stringify(messages));
  },

  /** Gives the milliseconds until the error has come. */
  async refuse(name: string): Promise<number> {
    const words = wordsOf(oversized[name][0]);
    const refused = new Promise<void>((resolve, reject) => {
      host.ui.errors$.subscribe(({message}) => words.test(message) && resolve());
      setTimeout(() => reject(new Error(`No error said ${words}.`)), 10_000);
    });
    const start = performance.now();
    host.ui.process(messages);
    await refused;
    return performance.now() - start;
  },

  async draw(): Promise<void> {
    host.ui.errors$.subscribe(error => console.error(error.message));
    host.ui.process(messages);
    await settle();
  },

  settle,
};
Object.assign(globalThis, {driver});

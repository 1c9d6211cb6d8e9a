// Runs in the page, where the runner plays one scenario a step at a time.
import {installIdleGate} from '../page/idle-gate';
import {nextFrame} from '../page/screen';
import type {Step} from './scenario';
import {scenarios} from './scenarios/all';

let steps: AsyncGenerator<Step>;
let step: Step | undefined;

const driver = {
  start(key: string, size: number, scriptServer: string): void {
    installIdleGate();
    host.ui.errors$.subscribe(error => console.error(error.message));
    steps = scenarios[key].play(size, scriptServer);
  },
  /** Checks the last step's result, and sets up the next step. */
  async next(): Promise<Omit<Step, 'run'> | undefined> {
    step = (await steps.next()).value;
    await nextFrame();
    return step && {title: step.title, times: step.times};
  },
  run: (): Promise<void> => step!.run(),
};
Object.assign(globalThis, {driver});

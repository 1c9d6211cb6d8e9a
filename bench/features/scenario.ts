import {drawUntil, nextFrame, shows} from '../page/screen';
import type {Host} from './host';

declare global {
  var host: Host;
}

/** One timed piece of work. */
export interface Step {
  readonly title: string;
  /** How many times `run` does the work. The time is divided by it. */
  readonly times: number;
  run(): Promise<void>;
}

/** A feature in use. What it does between the steps that it yields is not timed. */
export interface Scenario {
  readonly title: string;
  /** The smaller size. The larger is ten times that. */
  readonly size: number;
  readonly unit: string;
  play(size: number, scriptServer: string): AsyncGenerator<Step>;
}

/** How many times a small change is made. */
export const repeats = 10;

/** Work that is done once, and lasts until a text is laid out or a condition holds. */
export function once(title: string, work: () => unknown, end: string | (() => boolean)): Step {
  const run = async (): Promise<void> => {
    await work();
    await drawUntil(typeof end === 'string' ? () => shows(end) : end);
  };
  return {title, times: 1, run};
}

/** A small change, made `repeats` times with a frame after each. Check its result afterwards. */
export function repeated(title: string, change: (round: number) => void): Step {
  const run = async (): Promise<void> => {
    for (let round = 1; round <= repeats; round++) {
      change(round);
      await nextFrame();
    }
  };
  return {title, times: repeats, run};
}

/** Fails the run unless a condition holds now. */
export function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`Expected ${what}.`);
}

/** Fails the run unless a text is laid out now. */
export function checkShown(text: string): void {
  check(shows(text), `the page to show "${text}"`);
}

/** The first element that matches, which must exist. */
export function find<Found extends HTMLElement>(selector: string): Found {
  const element = document.querySelector<Found>(selector);
  check(!!element, `an element ${selector}`);
  return element!;
}

/** Types into the focused field, with the browser's own editing and input events. */
export function type(text: string): void {
  document.execCommand('insertText', false, text);
}

/** Waits for the page's transitions to end, so that the next step does not pay for them. */
export function stillness(): Promise<void> {
  // An animation that follows a scroll bar never ends.
  const isMoving = ({playState, timeline}: Animation): boolean =>
    playState === 'running' && timeline === document.timeline;
  return drawUntil(() => !document.getAnimations().some(isMoving));
}

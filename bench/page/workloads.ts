import type {Contender} from '../contenders/contender';
import {finishIdleWork, installIdleGate, openIdleGate} from './idle-gate';
import {payloadFor} from './messages';
import {countTexts, drawUntil, fillsScreen, lastText, nextFrame, shows} from './screen';
import {generateItems, type Step} from './steps';

/** The timed part of a workload. It gives how many times it did the work, which may be a fraction. */
export type Run = () => Promise<number | void>;

/** A slow contender stops after this long, and its time is scaled up from the part that it did. */
const patience = 10_000;
const visibleRow = 3;

function prepare(step: Step): () => void {
  const {contender} = window as unknown as {contender: Contender};
  const payload = payloadFor(step, contender);
  return () => contender.send(payload as never);
}

async function firstScreen(count: number, withField = false): Promise<Run> {
  const send = prepare({kind: 'list', items: generateItems(count), withField});
  return async () => {
    send();
    await drawUntil(() => fillsScreen('Item', count));
  };
}

async function mount(count: number, withField = false): Promise<void> {
  await (
    await firstScreen(count, withField)
  )();
  await finishIdleWork();
}

async function updates(count: number, stepFor: (price: string) => Step): Promise<Run> {
  await mount(count);
  const prices = Array.from({length: 20}, (_, index) => `$${5000 + index}.50`);
  const sends = prices.map(price => prepare(stepFor(price)));
  return async () => {
    const deadline = performance.now() + patience / 5;
    let done = 0;
    while (done < prices.length && performance.now() < deadline) {
      sends[done]();
      await drawUntil(() => shows(prices[done]));
      done++;
    }
    return done;
  };
}

async function stream(count: number, drawsEach: boolean): Promise<Run> {
  if (drawsEach) openIdleGate();
  prepare({kind: 'empty'})();
  await nextFrame();
  const sends = Array.from({length: count}, (_, index) =>
    prepare({kind: 'line', index, text: `Line ${index}`}),
  );
  return async () => {
    const deadline = performance.now() + patience;
    let done = 0;
    while (done < count && performance.now() < deadline) {
      sends[done++]();
      if (drawsEach) await nextFrame();
    }
    await drawUntil(() => fillsScreen('Line', done));
    return done / count;
  };
}

/** Each sets its page up, untimed, and gives the part to time. */
export const workloads = {
  firstScreen,
  laterScreen: async (count: number): Promise<Run> => {
    await mount(10);
    prepare({kind: 'delete'})();
    await drawUntil(() => !countTexts('Item '));
    return firstScreen(count);
  },
  mount:
    async (count: number): Promise<Run> =>
    () =>
      mount(count),
  mountWithField:
    async (count: number): Promise<Run> =>
    () =>
      mount(count, true),
  deferred: async (count: number): Promise<Run> => {
    await (
      await firstScreen(count)
    )();
    return finishIdleWork;
  },
  everyRow: async (count: number): Promise<Run> => {
    const run = await firstScreen(count);
    return async () => {
      await run();
      const isWhole = (): boolean =>
        lastText('Item ') === `Item ${count - 1}` && countTexts('Item ') === count;
      if (!isWhole()) await drawUntil(isWhole);
    };
  },
  cell: (count: number) => updates(count, price => ({kind: 'cell', index: visibleRow, price})),
  model: (count: number) => {
    const items = generateItems(count);
    return updates(count, price => ({
      kind: 'model',
      items: items.with(visibleRow, {...items[visibleRow], price}),
    }));
  },
  streamed: (count: number) => stream(count, true),
  burst: (count: number) => stream(count, false),
  form: async (): Promise<Run> => async () => {
    prepare({kind: 'form'})();
    await drawUntil(() => ['Book a Table', 'Your Name', 'Confirm Booking'].every(shows));
  },
};

installIdleGate();
Object.assign(window, {workloads, nextFrame});

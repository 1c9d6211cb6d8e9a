import {
  beside,
  named,
  rows,
  text,
  times,
  zeros,
} from '../../projects/a2ui-renderer/tests/safety/test-support/oversized';
import {data, surface} from '../../projects/a2ui-renderer/tests/test-support/messages';
import {allAtOnce, order, orderList, words} from '../features/inputs';
import {field} from '../features/scenarios/forms';

/** Large input that the default limits accept. */
export interface Heavy {
  readonly size: number;
  /** What is shown before the clock starts. */
  before?(size: number): unknown[];
  messages(size: number): unknown[];
}

const repeated = (size: number, component: object): Heavy => ({
  size,
  messages: count =>
    beside([rows('bad', 'x'), {id: 'x', ...component}, text('t', 'Go')], {list: zeros(count)}),
});
const japanese = '売上の報告。'.repeat(42);

function report(length: number): string {
  let source = '';
  while (source.length < length) {
    source += `## ${words(3)}\n\n${words(30)} **${words(2)}** ${words(20)}.\n\n`;
    source += `${times(3, () => `- ${words(6)}\n`).join('')}\n| Name | Note |\n| - | - |\n`;
    source += `${times(3, () => `| ${words(2)} | \`${words(1)}\` |\n`).join('')}\n`;
  }
  return source;
}

export const heavy: Record<string, Heavy> = {
  'Rows of a List': {
    size: 100_000,
    messages: count => surface(orderList, {orders: times(count, order)}),
  },
  'Characters of a Markdown report': {
    size: 200_000,
    messages: length => surface([text('root', report(length))]),
  },
  'Fields of a form, all created': {
    size: 300,
    messages(count) {
      const fields = times(count, field);
      return surface(allAtOnce(fields.map(([component]) => component)), {
        form: Object.fromEntries(fields.map(([, value], index) => [`f${index}`, value])),
      });
    },
  },
  'Options of a ChoicePicker': {
    size: 5000,
    messages(count) {
      const options = times(count, index => ({label: words(2), value: `${index}`}));
      return surface([{id: 'root', component: 'ChoicePicker', value: [], options}]);
    },
  },
  'Texts in one Row': repeated(28_000, {component: 'Text', text: 'x'}),
  'Buttons in one Row': repeated(14_000, {
    component: 'Button',
    child: 't',
    action: {event: {name: 'go'}},
  }),
  'TextFields in one Row': repeated(2800, {component: 'TextField', label: 'x', value: 'x'}),
  'Shown Texts that all grow to 250 Japanese characters': {
    size: 4000,
    before: count => beside([rows('bad', 'x'), text('x', {path: '/a'})], {list: zeros(count)}),
    messages: () => [data('/a', japanese)],
  },
  'Characters of a Japanese Text': {
    size: 2_000_000,
    messages: length => surface([text('root', ''.padEnd(length, japanese))]),
  },
  Surfaces: {
    size: 1960,
    messages: count => times(count, index => named(`${index}`, beside([text('bad', 'x')]))).flat(),
  },
};

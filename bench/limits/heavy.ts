import {
  beside,
  named,
  row,
  rows,
  text,
  times,
  zeros,
} from '../../projects/a2ui-renderer/tests/safety/test-support/oversized';
import {data, surface} from '../../projects/a2ui-renderer/tests/test-support/messages';

/** Input that comes near a default limit at `size`, and asks for as much work as it can. */
export interface Heavy {
  readonly size: number;
  readonly inChat?: boolean;
  /** What is shown before the clock starts. */
  before?(size: number): unknown[];
  messages(size: number): unknown[];
}

const repeated = (size: number, component: object): Heavy => ({
  size,
  messages: count =>
    beside([rows('bad', 'x'), {id: 'x', ...component}, text('t', 'Go')], {list: zeros(count)}),
});
/** In a Row, these would be squeezed until they draw nothing. */
const stacked = (size: number, component: object): Heavy => ({
  size,
  messages: count =>
    surface(
      [
        rows('root', 'ten', '/list', 'Column'),
        rows('ten', 'x', '/ten', 'Column'),
        {id: 'x', ...component},
      ],
      {list: zeros(count / 10), ten: zeros(10)},
    ),
});
const long = (size: number, piece: string): Heavy => ({
  size,
  messages: length => beside([text('bad', piece.repeat(length / piece.length))]),
});
const options = times(50, index => ({label: `Option ${index}`, value: `${index}`}));
const cells = Object.fromEntries(times(100, index => [`c${index}`, index]));
const japanese = '売上の報告。';
const table = `${'|a'.repeat(20)}|\n${'|-'.repeat(20)}|\n${'a\n'.repeat(20)}`;
const surfaces = (count: number): unknown[] =>
  times(count, index => named(`${index}`, beside([text('bad', 'x')]))).flat();

export const heavy: Record<string, Heavy> = {
  Texts: repeated(28_000, {component: 'Text', text: 'x'}),
  Buttons: repeated(14_000, {component: 'Button', child: 't', action: {event: {name: 'go'}}}),
  TextFields: repeated(2800, {component: 'TextField', label: 'x', value: 'x'}),
  CheckBoxes: repeated(5600, {component: 'CheckBox', label: 'x', value: true}),
  Sliders: repeated(2800, {component: 'Slider', value: 1, max: 9}),
  DateTimeInputs: repeated(1400, {component: 'DateTimeInput', value: '', enableDate: true}),
  Videos: repeated(2800, {component: 'Video', url: 'https://media.example/a'}),
  'ChoicePickers of 50 options': repeated(172, {component: 'ChoicePicker', value: [], options}),
  'Tabs in one Tabs': {
    size: 1400,
    messages: count =>
      beside([
        {id: 'bad', component: 'Tabs', tabs: times(count, () => ({title: 'Tab', child: 't'}))},
        text('t', 'x'),
      ]),
  },
  'Tables of 2,000 cells': repeated(12, {
    component: 'Table',
    pageSize: 20,
    rows: times(20, () => cells),
  }),
  Charts: stacked(280, {component: 'Chart', type: 'bar', chartData: [{label: 'a', value: 1}]}),
  Maps: stacked(280, {component: 'GoogleMap', center: {lat: 47, lng: 11}, zoom: 4}),
  Columns: repeated(14_000, {component: 'Column', children: ['t']}),
  Cards: repeated(14_000, {component: 'Card', child: 't'}),
  Modals: repeated(8000, {component: 'Modal', trigger: 't', content: 't'}),
  Icons: repeated(28_000, {component: 'Icon', name: 'star'}),
  Images: repeated(28_000, {component: 'Image', url: 'https://media.example/a'}),
  'Texts of 250 Japanese characters': repeated(8000, {
    component: 'Text',
    text: japanese.repeat(42),
  }),
  'Texts of 200 emphases': repeated(240, {component: 'Text', text: '*a* '.repeat(200)}),
  'Texts of a table with 400 cells': repeated(200, {component: 'Text', text: table}),
  'Texts of one emphasis': repeated(28_000, {component: 'Text', text: '*a*'}),
  'Shown Texts that grow to 250 Japanese characters': {
    size: 4000,
    before: count => beside([rows('bad', 'x'), text('x', {path: '/a'})], {list: zeros(count)}),
    messages: () => [data('/a', japanese.repeat(42))],
  },
  'Rows of a Table of 25 long Japanese cells': {
    size: 200,
    messages: count =>
      beside([
        {
          id: 'bad',
          component: 'Table',
          pageSize: 200,
          columns: times(25, () => 'a'),
          rows: times(count, () => ({a: japanese.repeat(500)})),
        },
      ]),
  },
  'Texts in Columns of Columns': {
    size: 27_000,
    messages: count =>
      beside(
        [
          rows('bad', 'b', '/outer', 'Column'),
          rows('b', 'c', '/list', 'Column'),
          rows('c', 'x', '/list', 'Column'),
          text('x', 'x'),
        ],
        {outer: zeros(Math.floor(count / 900)), list: zeros(30)},
      ),
  },
  'Components in a fan-out that doubles': {
    size: 16_384,
    messages(count) {
      const levels = Math.log2(count) - 1;
      return beside([
        row('bad', ['0']),
        ...times(levels, level => row(`${level}`, [`${level + 1}`, `${level + 1}`])),
        text(`${levels}`, 'x'),
      ]);
    },
  },
  'Characters of words': long(2_000_000, 'word '),
  'Characters of one word': long(2_000_000, 'x'),
  'Characters of Japanese': long(2_000_000, japanese),
  'Characters of Thai': long(2_000_000, 'ภาษาไทยง่าย'),
  'Characters that change direction': long(2_000_000, 'a \u05d0 '),
  'Characters of combining marks': long(2_000_000, '\u0301'),
  'Characters of Japanese Markdown': long(240_000, `${japanese.repeat(16)}*報告*`),
  'Characters of Japanese in a label': {
    size: 19_992,
    messages: length =>
      beside([{id: 'bad', component: 'CheckBox', label: japanese.repeat(length / 6)}]),
  },
  'Characters of Japanese in a field': {
    size: 96_000,
    messages: length =>
      beside([
        {
          id: 'bad',
          component: 'TextField',
          variant: 'longText',
          value: '「」。（）'.repeat(length / 5),
        },
      ]),
  },
  'Characters of emphases': long(190_000, '*a* '),
  'Characters of open links': long(245_000, '[a](<'),
  Surfaces: {size: 1960, messages: surfaces},
  'Surfaces in a chat': {size: 1960, inChat: true, messages: surfaces},
};

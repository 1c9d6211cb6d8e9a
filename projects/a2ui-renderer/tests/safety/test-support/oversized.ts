import type {A2uiLimits} from 'a2ui-renderer/protocol';
import {components, data, surface} from '../../test-support/messages';
import {v08} from '../../test-support/v0-8-messages';

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({length: count}, (_, index) => make(index));
export const text = (id: string, text: unknown) => ({id, component: 'Text', text});
export const row = (id: string, children: unknown) => ({id, component: 'Row', children});
export const rows = (id: string, componentId: string, path = '/list', component = 'Row') => ({
  id,
  component,
  children: {componentId, path},
});
export const zeros = (count: number) => new Array(count).fill(0);

const label = (label: unknown) => ({id: 'bad', component: 'CheckBox', label, value: true});
const format = (value: unknown) => ({call: 'formatString', args: {value}});
const nested = (depth: number, wrap: (inner: unknown) => unknown) =>
  zeros(depth).reduce(wrap, 'deep');

/** A surface whose root shows the word "Before", then the component `bad`. */
export const beside = (list: object[], value?: object) =>
  surface([row('root', ['before', 'bad']), text('before', 'Before'), ...list], value);
/** The same messages, for another surface. */
export const named = (surfaceId: string, messages: object[]): object[] =>
  JSON.parse(JSON.stringify(messages).replaceAll('"surfaceId":"s"', `"surfaceId":"${surfaceId}"`));
const after = (...messages: unknown[]) => [...beside([text('bad', {path: '/a'})]), ...messages];
const v08Beside = (byId: Record<string, object>) => [
  v08.components({root: v08.column('before', 'bad'), before: {Text: {text: 'Before'}}, ...byId}),
  v08.begin(),
];

type Inputs = Record<string, [keyof A2uiLimits | RegExp, () => unknown[]]>;

/** Input that stops its surface: the limit's name or the error's words, and the messages. */
export const oversized: Inputs = {
  'a fan-out that doubles 60 times': [
    'nodes',
    () =>
      beside([
        row('bad', ['0']),
        ...times(60, i => row(`${i}`, [`${i + 1}`, `${i + 1}`])),
        text('60', 'x'),
      ]),
  ],
  'templates that multiply': [
    'nodes',
    () =>
      beside([rows('bad', '0'), ...times(9, i => rows(`${i}`, `${i + 1}`)), text('9', 'x')], {
        list: zeros(20),
      }),
  ],
  'long lists that multiply': [
    // They exceed both, at about the same time.
    /the limit "(nodes|shownSize)"/,
    () =>
      beside(
        [
          rows('bad', '0', '/list', 'List'),
          ...times(5, i => rows(`${i}`, `${i + 1}`, '/list', 'List')),
          text('5', 'x'),
        ],
        {list: zeros(10_000)},
      ),
  ],
  'a Row of 200,000 rows': [
    'nodes',
    () => beside([rows('bad', 'x'), text('x', 'x')], {list: zeros(200_000)}),
  ],
  'a Row of 200,000 ids': ['nodes', () => beside([row('bad', times(200_000, String))])],
  '40,000 date pickers': [
    'nodes',
    () =>
      beside([rows('bad', 'x'), {id: 'x', component: 'DateTimeInput', value: ''}], {
        list: zeros(40_000),
      }),
  ],
  'components 5,000 deep': [
    'depth',
    () =>
      beside([
        row('bad', ['0']),
        ...times(5000, i => row(`${i}`, [`${i + 1}`])),
        text('5000', 'x'),
      ]),
  ],
  'data 100,000 deep': [
    'depth',
    () =>
      after(
        data(
          '/a',
          nested(100_000, inner => [inner]),
        ),
      ),
  ],
  'a path of 1,000 steps': ['depth', () => after(data('/a'.repeat(1000), 1))],
  'calls 100 deep': ['depth', () => beside([text('bad', nested(100, format))])],
  'a template that calls itself': [
    'depth',
    () => beside([text('bad', format({path: '/t'}))], {t: '${formatString(value: /t)}'}),
  ],
  'calls that double 14 times': [
    'steps',
    () =>
      beside(
        [text('bad', format({path: '/t0'}))],
        Object.fromEntries(
          times(14, i => [`t${i}`, `\${formatString(value: /t${i + 1})}`.repeat(2)]),
        ),
      ),
  ],
  '7,000,000 values': ['messageSize', () => after(data('/a', zeros(7_000_000)))],
  '600,000 rows of 9 values': [
    'messageSize',
    () =>
      after(
        data(
          '/a',
          times(600_000, i => ({a: i, b: i, c: i, d: i, e: i, f: i, g: i, h: i, i})),
        ),
      ),
  ],
  '110,000,000 characters': ['messageSize', () => after(data('/a', 'x'.repeat(110_000_000)))],
  'messages that add up': [
    'storedSize',
    () => after(...times(300, i => data(`/k${i}`, 'x'.repeat(1_000_000)))),
  ],
  'a long literal in 1,000 rows': [
    'shownSize',
    () => beside([rows('bad', 'x'), text('x', 'word '.repeat(40_000))], {list: zeros(1000)}),
  ],
  'a long text bound in 1,000 rows': [
    'shownSize',
    () =>
      beside([rows('bad', 'x'), text('x', {path: '/a'})], {
        list: zeros(1000),
        a: 'word '.repeat(40_000),
      }),
  ],
  'a long list bound in 1,000 rows': [
    'shownSize',
    () =>
      beside([rows('bad', 'x'), text('x', {call: 'required', args: {value: {path: '/a'}}})], {
        list: zeros(1000),
        a: zeros(50_000),
      }),
  ],
  'hundreds of calls in 1,000 rows': [
    'shownSize',
    () =>
      beside([rows('bad', 'x'), text('x', format({path: '/t0'}))], {
        list: zeros(1000),
        ...Object.fromEntries(
          times(8, i => [`t${i}`, `\${formatString(value: /t${i + 1})}`.repeat(2)]),
        ),
      }),
  ],
  'a slow pattern in 1,000 rows': [
    /too long, or the matches too many/,
    () =>
      beside(
        [
          rows('bad', 'x'),
          text('x', {call: 'regex', args: {value: {path: '/a'}, pattern: '(a?){900}b'}}),
        ],
        {list: zeros(1000), a: 'a'.repeat(1000)},
      ),
  ],
  'a v0.8 literal copied into 10,000 rows': [
    'shownSize',
    () => [
      ...v08Beside({
        bad: v08.template('x', '/list'),
        x: {
          MultipleChoice: {
            options: [],
            selections: {path: 'picked', literalArray: times(10_000, String)},
          },
        },
      }),
      v08.data({list: times(10_000, () => ({}))}),
    ],
  ],
  '2,000 v0.8 literals in 2,000 rows': [
    'shownSize',
    () => [
      ...v08Beside({
        bad: v08.template('x', '/list'),
        x: {
          Button: {
            action: {
              name: 'go',
              context: times(2000, i => ({key: `${i}`, value: {path: '/a', literalNumber: 1}})),
            },
          },
        },
      }),
      v08.data({a: 1, list: times(2000, () => ({}))}),
    ],
  ],
};

/** Input that breaks a fixed rule, which costs only the message, component or value at fault. */
export const refused: Inputs = {
  'a cycle': [/would contain itself/, () => beside([row('bad', ['b']), row('b', ['bad'])])],
  'a template that holds itself': [
    /would contain itself/,
    () => beside([rows('bad', 'bad')], {list: zeros(3)}),
  ],
  'the index 4,000,000,000': [/too far past the end/, () => after(data('/list/4000000000', 1))],
  'messages that each skip 9,000 items': [
    /too far past the end/,
    () => after(...times(500, i => data(`/list/${i * 9000}`, 1))),
  ],
  'a Text of 10,000,000 characters': [
    /text is too long/,
    () => beside([text('bad', 'x'.repeat(10_000_000))]),
  ],
  'a label of 20,000 combining marks': [
    /combining marks/,
    () => beside([label('\u0301'.repeat(20_000))]),
  ],
  'a label of 20,000 Thai letters': [/runs on/, () => beside([label('ก'.repeat(20_000))])],
  'a label of 100,000 characters': [
    /text is too long/,
    () => beside([label('売'.repeat(100_000))]),
  ],
  'a field of 1,000,000 characters': [
    /text is too long/,
    () => beside([{id: 'bad', component: 'TextField', value: '売'.repeat(1_000_000)}]),
  ],
  '5,000,000 characters bound to a label': [
    /text is too long/,
    () => beside([label({path: '/a'})], {a: 'x'.repeat(5_000_000)}),
  ],
  'a long text that poses as an image': [
    /text is too long/,
    () => beside([label({path: '/a'})], {a: `data:image/${'x'.repeat(1_000_000)}`}),
  ],
  'an id of 10,000,000 characters': [
    /at most 4096/,
    () => after(components(text('x'.repeat(10_000_000), 'x'))),
  ],
  'a path of 10,000,000 characters': [/at most 4096/, () => after(data('/a'.repeat(5_000_000), 1))],
  '5,000 tabs': [
    /at most 500 items/,
    () =>
      beside([
        {id: 'bad', component: 'Tabs', tabs: times(5000, i => ({title: 'a', child: `${i}`}))},
      ]),
  ],
  '10,000 checks': [
    /at most 100 checks/,
    () =>
      beside([
        {id: 'bad', component: 'CheckBox', checks: times(10_000, () => ({condition: false}))},
      ]),
  ],
  '200,000 components': [
    /at most 100000 components/,
    () => after(components(times(200_000, i => text(`${i}`, 'x')))),
  ],
  '10,000 surfaces': [
    /the limit "surfaces"/,
    () => after(...times(10_000, i => ({dataModelUpdate: {surfaceId: `${i}`, contents: []}}))),
  ],
  '10,000 bad messages': [/go unreported/, () => after(...zeros(10_000))],
};

/** What the error for an entry of either list says. */
export function wordsOf(cause: string | RegExp): RegExp {
  return typeof cause === 'string' ? new RegExp(`the limit "${cause}"`) : cause;
}

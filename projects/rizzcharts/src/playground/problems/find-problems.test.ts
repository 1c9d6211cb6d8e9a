import {basicCatalog, encodeSurface} from 'a2ui-renderer/protocol';
import {describe, expect, test} from 'vitest';
import {readStream} from '../stream/read-stream';
import {listProblems, validate} from './find-problems';

const components = [
  {id: 'root', component: 'Card', child: 'list'},
  {id: 'list', component: 'Column', children: ['title', 'code', 'size']},
  {text: 'Order {', component: 'Text', id: 'title'},
  {id: 'code', component: 'TextField', label: 'Code', validationRegexp: '[a-z]'},
  {id: 'size', component: 'Slider', value: {path: '/size'}, min: 1, max: 9},
];
const messages = encodeSurface(
  {surfaceId: 'order', catalog: basicCatalog, components, data: {size: 2}},
  'v0.9',
);
const pretty = JSON.stringify(messages, null, 2);

function problemsOf(text) {
  const stream = readStream(text, {catalogs: [basicCatalog], version: 'v0.9'});
  return listProblems(stream, validate(stream)).map(({places, message}) => [
    places.map(({line}) => line),
    message,
  ]);
}

describe.each([
  ['bare JSON', pretty],
  ["a model's output", `Here it is.\n\n\`\`\`json\n${pretty}\n\`\`\`\nMore?`],
])('in %s', (_, sound) => {
  test('nothing is wrong with a sound stream', () => expect(problemsOf(sound)).toEqual([]));

  test.each([
    ['"v0.9",', '"v0.9"', /comma is missing/],
    ['"v0.9",', '"v9",', /version "v9"/],
    ['"order",', 'order,', /has no quotes/],
    ['"child": "list"', '"child": "list",', /trailing comma/],
    ['"label": "Code"', '"label": "Code", "lines": 2', /"lines"/],
    ['"code",', '"kode",', /"kode" is not defined/],
    ['"Order {"', "'Order {'", /single quotes/],
    ['"Order {"', '"Order {', /no closing quote/],
    ['"Text"', '"Txt"', /type "Txt"/],
    ['"[a-z]"', '"[a-z"', /pattern "\[a-z" is not valid/],
    ['"min": 1', '"min": 10', /10, is above its maximum, 9/],
  ])('%s as %s leads to its line', (right, wrong, cause) => {
    const line = sound.slice(0, sound.indexOf(right)).split('\n').length;
    expect(problemsOf(sound.replace(right, wrong))).toEqual([
      [[line], expect.stringMatching(cause)],
    ]);
  });
});

test('a missing brace leads to where the indentation shows it', () => {
  const value = {a: {b: 1}, ...Object.fromEntries([...'cdefgh'].map(key => [key, 1]))};
  const text = JSON.stringify([{updateDataModel: {value}}], null, 2).replace('},', ',');
  expect(problemsOf(text)).toEqual([[[7], expect.stringMatching(/bracket.*breaks on line 16/)]]);
});

test('a message that lacks its first brace is not left as prose', () => {
  const text = `Here:\n${messages
    .map(message => JSON.stringify(message))
    .join('\n')
    .slice(1)}`;
  expect(problemsOf(text)).toEqual([[[2], expect.stringMatching(/read as prose/)]]);
});

test('a surface that was never created is reported once', () => {
  const update = JSON.stringify(messages[2]);
  expect(problemsOf(Array(18).fill(update).join('\n'))).toEqual([
    [[1], expect.stringMatching(/createSurface first/)],
  ]);
});

test('one cause in many places is one problem', () => {
  const problems = problemsOf(pretty.replaceAll('"id":', '"colour": 1, "id":'));
  expect(problems.length).toBeLessThanOrEqual(5);
  expect(problems.flatMap(([lines]) => lines)).toHaveLength(5);
});

test('Express has its lines too', () => {
  const source =
    'Hi\n<a2ui>\nroot = Column([\n  Text("a"),\n  size\n])\nsize = Slider(min=5, max=1, value=$/n)\n</a2ui>';
  expect(problemsOf(source)).toEqual([[[7], expect.stringMatching(/above its maximum/)]]);
  expect(problemsOf(source.replace('Slider', 'Slidr'))).toEqual([
    [[7], expect.stringMatching(/Slidr/)],
  ]);
});

import {basicCatalog} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {toExpress, toJson} from './convert';
import {readStream} from './read-stream';
import {countTokens, splitTokens} from './tokenize';

const components = ['a', 'b'].map(id => ({id, component: 'Divider'}));
const messages = [
  {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: 'c'}},
  {version: 'v0.9', updateComponents: {surfaceId: 's', components}},
];
const lines = messages.map(message => JSON.stringify(message));
const pretty = JSON.stringify(messages, null, 2);
const read = text => readStream(text, {catalogs: [basicCatalog], version: 'v0.9'});
const order = text =>
  read(text)
    .parts.map(({type}) => type)
    .filter((type, index, all) => type !== all[index - 1]);

test.each(
  Object.entries({
    'a list': pretty,
    JSONL: lines.join('\n'),
    'JSONL with a BOM, CRLF and blank lines': `\uFEFF${lines.join('\r\n\r\n')}\r\n`,
    'a list with a BOM and CRLF': `\uFEFF${pretty.replaceAll('\n', '\r\n')}`,
    "an official sample's wrapper": JSON.stringify({name: 'N', description: 'D', messages}),
    'a code fence': `\`\`\`json\n${pretty}\n\`\`\`\n`,
  }),
)('reads %s, and keeps its messages whole', (_, text) => {
  expect(read(text).messages).toEqual(messages);
  expect(order(text)).toEqual(['message']);
});

test("reads a model's output a component at a time, with its prose in place", () => {
  const text = `Here it is.\n<a2ui-json>${pretty}</a2ui-json>\nMore?`;
  expect(read(text).messages).toHaveLength(3);
  expect(order(text)).toEqual(['prose', 'message', 'prose']);
  expect(toJson(read(text))).toBe(`Here it is.\n\n<a2ui-json>\n${pretty}\n</a2ui-json>\n\nMore?`);
});

test('reads Express with or without its tags', () => {
  const source = 'root = Column([\n  Text("a"),\n  Text("b")\n])';
  const tagged = read(`<a2ui>\n${source}\n</a2ui>`);
  expect(JSON.parse(toJson(tagged))[1].updateComponents.components).toHaveLength(3);
  expect(read(`# A comment\n${source}`).messages).toEqual(tagged.messages);
});

test('converts to Express and back, with each surface in its place', () => {
  const block = id => `<a2ui>\nsurface("${id}")\nroot = Text("${id}")\n</a2ui>`;
  const json = toJson(read(`One\n${block('a')}\nTwo\n${block('b')}\nThree`));
  const express = toExpress(read(json));
  expect(express).toMatch(/^One\s+<a2ui>.*"a".*Two\s+<a2ui>.*"b".*Three$/s);
  expect(toJson(read(express))).toBe(json);
});

test('lays Express out in lines, and leaves its strings alone', () => {
  const stream = read(
    String.raw`root = Column([Text("[Text(\",Row("),Row([Text("\\"),Divider()])])`,
  );
  expect(toExpress(stream)).toMatch(/Column\(\[\n {2}Text.*\n {2}Row\(\[\n {4}Text.*\n {4}Divider/);
  expect(toJson(read(toExpress(stream)))).toBe(toJson(stream));
});

test('splits any text into as many pieces as it has tokens', () => {
  const words = fc.oneof(
    fc.string({unit: 'grapheme'}),
    fc.constantFrom('<|endoftext|>', 'a'.repeat(450)),
  );
  fc.assert(
    fc.property(fc.array(words), parts => {
      const text = parts.join('');
      expect(splitTokens(text).join('')).toBe(text);
      expect(splitTokens(text)).toHaveLength(countTokens(text));
    }),
    {seed: 1},
  );
});

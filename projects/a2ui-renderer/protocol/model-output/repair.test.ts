import {ModelOutputParser} from 'a2ui-renderer/protocol';
import {build} from 'esbuild';
import fc from 'fast-check';
import {readFileSync} from 'node:fs';
import {describe, expect, it} from 'vitest';

const data = value => ({version: 'v0.9', updateDataModel: {surfaceId: 's', value}});
const withValue = written => JSON.stringify(data(0)).replace(':0', () => `:${written}`);
const sample = name =>
  readFileSync(new URL(`../../tests/cases/model-output/${name}.txt`, import.meta.url), 'utf8');

function read(chunks, options?) {
  const parser = new ModelOutputParser(options);
  const events = [...chunks.flatMap(chunk => parser.write(chunk)), ...parser.end()];
  const of = type => events.filter(event => event.type === type).map(e => e.message ?? e.text);
  return {
    prose: of('prose').join(''),
    messages: of('message'),
    repairs: of('repair'),
    errors: of('error'),
  };
}

function parse(input, options?) {
  const result = read([input], options);
  expect(read(input.split(''), options)).toEqual(result);
  return result;
}

const componentsOf = messages => messages.flatMap(m => m.updateComponents?.components ?? []);

/** Writes a value with the slips that a stream of choices asks for. */
function loosely(value, choose: () => boolean): string {
  const quoted = text =>
    choose()
      ? JSON.stringify(text)
      : `'${JSON.stringify(text)
          .slice(1, -1)
          .replace(/\\.|'/g, part => ({'\\"': '"', "'": "\\'"})[part] ?? part)}'`;
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || !value) {
    return (
      (choose() && {true: 'True', false: 'False', null: 'None'}[value]) || JSON.stringify(value)
    );
  }
  const items = Object.entries(value).map(([key, item]) => {
    const name = /^\w+$/.test(key) && choose() ? key : quoted(key);
    return (Array.isArray(value) ? '' : `${name}: `) + loosely(item, choose);
  });
  const end = (items.length && choose() ? ',' : '') + (choose() ? '' : " /* it's ] */ // }\n ");
  return Array.isArray(value) ? `[${items.join(', ')}${end}]` : `{${items.join(',\n ')}${end}}`;
}

describe('JSON as models write it', () => {
  it('shows a list with a trailing comma', () => {
    const {messages, repairs, errors} = parse(sample('trailing-comma'));
    expect(componentsOf(messages)).toMatchObject([{children: ['a']}, {text: 'Pier one'}]);
    expect({repairs, errors}).toEqual({
      repairs: ['Line 3: Repaired a trailing comma.'],
      errors: [],
    });
  });

  it('shows a formula with its backslashes', () => {
    const {messages, repairs, errors} = parse(sample('bad-escape'));
    expect(componentsOf(messages).map(({text}) => text)).toEqual([
      undefined,
      'Area is \\(w \\cdot h\\)',
      'Pier two',
    ]);
    expect({repairs, errors}).toEqual({
      repairs: ['Line 3: Repaired a stray backslash.'],
      errors: [],
    });
  });

  it.each([
    ['["a [",]', ['a ['], 'a trailing comma'],
    [String.raw`'it\'s 5" \\"'`, 'it\'s 5" \\"', 'single quotes'],
    ['{名前: 1, 2: 3, true: 4}', {名前: 1, 2: 3, true: 4}, 'a key without quotes'],
    [String.raw`"^\d{3}\.\w+$"`, String.raw`^\d{3}\.\w+$`, 'a stray backslash'],
    [String.raw`"\(a \times \frac12\)\nSo"`, '\\(a \\times \\frac12\\)\nSo', 'a stray backslash'],
    [String.raw`"\bID\d+\b"`, String.raw`\bID\d+\b`, 'a stray backslash'],
    [String.raw`"C:\Data\f1\r2\t3"`, String.raw`C:\Data\f1\r2\t3`, 'a stray backslash'],
    [String.raw`"\d\r\nSo\t"`, '\\d\r\nSo\t', 'a stray backslash'],
    ['"C:\\\\users\\user"', 'C:\\users\\user', 'a stray backslash'],
    [String.raw`"it\'s\nfine"`, "it's\nfine", 'a stray backslash'],
    ['"two\r\nlines"', 'two\nlines', 'a line break or tab inside a string'],
    ['[True, None]', [true, null], "Python's True, False or None"],
    ['/*/ " */ "http://a"', 'http://a', 'a comment'],
  ])('reads %s', (written, value, slip) => {
    expect(parse(withValue(written))).toEqual({
      prose: '',
      messages: [data(value)],
      repairs: [`Line 1: Repaired ${slip}.`],
      errors: [],
    });
  });

  it.each([
    ...['oops', 'NaN', 'undefined', '1.', '-', '[1, ...]', '[1,,2]', '{"a"}', '{"a": }', '[1 2]'],
    ...['"a" + "b"', "'it's'", String.raw`"C:\Users\name"`],
  ])('does not guess at %s', written => {
    const {messages, errors} = parse(`${withValue(written)}\n${withValue(1)}`);
    expect(messages).toEqual([data(1)]);
    expect(errors).toEqual([expect.stringMatching(/^Line 1: A message is not valid JSON: /)]);
  });

  it.each([
    ['"b": 2,', '"b": 2,,', 'Line 7: A message is not valid JSON: unexpected ",".'],
    [
      '"b": 2,',
      '"b": 2',
      'Line 7: A message is not valid JSON: a comma is missing at the end of the line.',
    ],
    ['"x",', '"x,', 'Line 6: A message is not valid JSON: a string has no closing quote.'],
    [
      '"x"',
      'x',
      'Line 6: A message is not valid JSON: a value that is no number and has no quotes.',
    ],
    ['3\n', '"3\n', 'Line 8: A message was cut off. A string on this line has no closing quote.'],
    ['3\n', '3,\n', 'Line 8: Repaired a trailing comma.'],
  ])('names the line where %j became %j', (sound, slip, report) => {
    const input = JSON.stringify(data({a: 'x', b: 2, c: 3}), null, 2).replace(sound, slip);
    const {repairs, errors} = parse(input, {jsonOnly: true});
    expect([...repairs, ...errors]).toEqual([report]);
  });

  it.each([
    "Send {deleteSurface: {surfaceId: 's'}} or {'deleteSurface': {'surfaceId': 's'}} to end it.",
    "So:\n```js\nsend([\n  {deleteSurface: {surfaceId: 's'}},\n]);\n```",
    "{name: 'Ada'} is an object.\n{'tis the season",
  ])('leaves prose as it is: %s', input => {
    expect(parse(input)).toEqual({prose: input, messages: [], repairs: [], errors: []});
    expect(parse(`${withValue(1)}\n${input}`)).toMatchObject({prose: input, messages: [data(1)]});
  });

  it('reports a message that breaks before its kind is named', () => {
    expect(parse(`Here:\n${withValue(1).replace(',', ' ')}`)).toMatchObject({
      prose: 'Here:\n',
      errors: ['Line 2: A message is not valid JSON: unexpected "\\"".'],
    });
  });

  it('keeps the prose after a message that stops at a comma', () => {
    expect(parse('{"updateDataModel": {"value": 1,\nSorry, no more.')).toMatchObject({
      prose: 'Sorry, no more.',
      errors: ['Line 1: A message was cut off.'],
    });
  });

  it('reads any data with any slips, and completes nothing that is cut off', () => {
    const choices = fc.array(fc.boolean(), {minLength: 5});
    fc.assert(
      fc.property(fc.jsonValue(), choices, fc.nat(), (value, choices, cut) => {
        const components = [{id: 'a', value}, {id: 'b'}];
        const update = {version: 'v0.9', updateComponents: {surfaceId: 's', components}};
        let next = 0;
        const input = `Here:\n${loosely([data(value), update], () => choices[next++ % choices.length])}`;
        const {prose, messages, errors} = parse(input);
        expect({prose, errors}).toEqual({prose: 'Here:\n', errors: []});
        expect([messages[0], componentsOf(messages)]).toEqual(
          JSON.parse(JSON.stringify([data(value), components])),
        );
        const partial = parse(input.slice(0, cut % input.length)).messages;
        expect(partial).toEqual(messages.slice(0, partial.length));
      }),
      {seed: 1, numRuns: 300},
    );
  });

  it.each([
    [
      'transport',
      'httpTransport, sseTransport, webSocketTransport',
      {reader: true, repairs: false},
    ],
    ['transport', 'parseModelOutput', {reader: true, repairs: true}],
    ['a2a', 'a2aTransport', {reader: false, repairs: false}],
    ['ag-ui', 'agUiTransport', {reader: false, repairs: false}],
  ])('from %s, %s bring %j with the first page', async (entryPoint, names, holds) => {
    const {outputFiles} = await build({
      stdin: {
        contents: `export {${names}} from 'a2ui-renderer/${entryPoint}';`,
        resolveDir: import.meta.dirname,
      },
      bundle: true,
      write: false,
      format: 'esm',
      external: ['@angular/*', 'rxjs', '*.generated'],
    });
    const {text} = outputFiles[0];
    expect({
      reader: text.includes('A message was cut off'),
      repairs: text.includes('JSONRepairError'),
    }).toEqual(holds);
  });
});

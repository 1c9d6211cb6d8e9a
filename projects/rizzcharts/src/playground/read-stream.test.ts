import {expect, test} from 'vitest';
import {readStream} from './read-stream';

const components = ['a', 'b'].map(id => ({id, component: 'Divider'}));
const messages = [
  {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: 'c'}},
  {version: 'v0.9', updateComponents: {surfaceId: 's', components}},
];
const lines = messages.map(message => JSON.stringify(message));
const pretty = JSON.stringify(messages, null, 2);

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
  expect(readStream(text)).toEqual({messages, opening: '', remarks: [], faults: []});
});

test("reads a model's output a component at a time, with its prose in place", () => {
  const stream = readStream(`Here it is.\n<a2ui-json>${pretty}</a2ui-json>\nMore?`);
  expect(stream.messages).toHaveLength(3);
  expect(stream.opening.trim()).toBe('Here it is.');
  expect(stream.remarks).toEqual([{after: 3, text: expect.stringContaining('More?')}]);
});

test('names the line of a broken message, and keeps the rest', () => {
  const stream = readStream(
    [lines[0], '{"updateDataModel": {"value": oops}}', lines[1]].join('\n'),
  );
  expect(stream.messages).toEqual(messages);
  expect(stream.faults).toEqual([expect.stringMatching(/^Line 2: /)]);
});

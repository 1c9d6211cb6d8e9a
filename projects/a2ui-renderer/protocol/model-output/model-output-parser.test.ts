import {ModelOutputParser} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';

const version = 'v0.9';
const create = {version, createSurface: {surfaceId: 's', catalogId: 'c'}};
const text = (id, words = id) => ({id, component: 'Text', text: words});
const update = (...components) => ({version, updateComponents: {surfaceId: 's', components}});
const data = value => ({version, updateDataModel: {surfaceId: 's', value}});
const awkward = text('b', '売上 📈 "}]" \\ ``` </a2ui-json>\n{');
const written = [create, update(text('a'), awkward), data({components: [{id: 1}]})];
const expected = [create, update(text('a')), update(awkward), written[2]];
const jsonl = messages => messages.map(message => JSON.stringify(message)).join('\n');
const pretty = value => JSON.stringify(value, null, 2);

/** All events, with adjacent prose joined. */
function eventsOf(chunks, options?) {
  const parser = new ModelOutputParser(options);
  const events = [];
  for (const event of [...chunks.flatMap(chunk => parser.write(chunk)), ...parser.end()]) {
    if (event.type === 'prose' && events.at(-1)?.type === 'prose') events.at(-1).text += event.text;
    else events.push({...event});
  }
  return events;
}

function parse(input, options?) {
  const events = eventsOf([input], options);
  expect(eventsOf(input.split(''), options)).toEqual(events);
  const of = type => events.filter(event => event.type === type);
  return {
    prose: of('prose').map(event => event.text),
    messages: of('message').map(event => event.message),
    errors: of('error').map(event => event.message),
  };
}

const spellings = {
  JSONL: jsonl(written),
  'JSONL with a BOM, CRLF and blank lines': `\uFEFF${jsonl(written).replaceAll('\n', '\r\n\r\n')}\r\n`,
  'a list': JSON.stringify(written),
  'a pretty-printed list': pretty(written),
  'pretty-printed messages': written.map(pretty).join('\n'),
  'JSON without indentation': pretty(written).replace(/^ +/gm, ''),
  'a list with a trailing comma': JSON.stringify(written).replace(/]$/, ',]'),
  'a code fence': `\`\`\`json\n${pretty(written)}\n\`\`\``,
  'a bare code fence': `\`\`\`\n${jsonl(written)}\n\`\`\``,
  'the delimiter': `---a2ui_JSON---\n${JSON.stringify(written)}`,
  'the delimiter and a fence': `---a2ui_JSON---\n\`\`\`json\n${pretty(written)}\n\`\`\``,
  tags: `<a2ui-json>${JSON.stringify(written)}</a2ui-json>`,
  "a tool's arguments": JSON.stringify({title: 'x', messages: written}),
};

describe('ModelOutputParser', () => {
  describe.each(Object.entries(spellings))('with %s', (_, input) => {
    it('finds the messages', () => {
      expect(parse(input)).toEqual({prose: [], messages: expected, errors: []});
    });

    it('keeps the prose around them', () => {
      const {prose, messages, errors} = parse(`Here it is:\n${input}\nAnything else?`);
      expect(prose.map(words => words.trim())).toEqual(['Here it is:', 'Anything else?']);
      expect({messages, errors}).toEqual({messages: expected, errors: []});
    });
  });

  it('reads arguments that hold their JSON in a string', () => {
    expect(parse(JSON.stringify({a2ui_json: JSON.stringify(written)})).messages).toEqual(written);
  });

  it.each([
    'See [the docs](https://example.com), {braces}, [1, 2], [] and {}.',
    'Run:\n```js\nconst a = {b: [1]};\n```\nor `x` --- <b>no</b> -',
    'Your manifest:\n```json\n{"version": "1.0", "files": [{"name": "a"}]}\n```\nDone `',
    'It returns {"ok": true} or [{"ok": maybe so}] at times [',
  ])('leaves prose as it is: %s', input => {
    expect(parse(input)).toEqual({prose: [input], messages: [], errors: []});
  });

  it('gives the first of 50 components within the first tenth of the stream', () => {
    const rows = Array.from({length: 50}, (_, index) => text(`row${index}`));
    const input = JSON.stringify({messages: [create, update(...rows)]});
    const events = new ModelOutputParser().write(input.slice(0, input.length / 10));
    expect(events).toContainEqual({type: 'message', message: update(rows[0])});
  });

  it('splits v0.8 components, and keeps what else their message holds', () => {
    const surfaceUpdate = (...components) => ({surfaceUpdate: {surfaceId: 's', components}});
    const begin = {beginRendering: {surfaceId: 's', root: 'a'}};
    const input = JSON.stringify({...surfaceUpdate({id: 'a'}, {id: 'b'}), ...begin});
    expect(parse(input).messages).toEqual([
      surfaceUpdate({id: 'a'}),
      surfaceUpdate({id: 'b'}),
      begin,
    ]);
  });

  it('splits the components of a createSurface, and keeps what follows them', () => {
    const components = [text('a'), text('b')];
    const inline = more => ({
      version,
      createSurface: {...create.createSurface, components, ...more},
    });
    const early = [create, update(text('a')), update(text('b'))];
    expect(parse(JSON.stringify(inline({dataModel: {n: 1}}))).messages).toEqual([
      ...early,
      {version, updateDataModel: {surfaceId: 's', path: '/', value: {n: 1}}},
    ]);
    expect(parse(JSON.stringify(inline({sendDataModel: true}))).messages).toEqual([
      ...early,
      {version, deleteSurface: {surfaceId: 's'}},
      inline({sendDataModel: true}),
    ]);
  });

  it('holds components until their surface is named', () => {
    const message = {
      version,
      updateComponents: {components: [text('a'), text('b')], surfaceId: 's'},
    };
    expect(parse(JSON.stringify(message)).messages).toEqual([message]);
  });

  it('takes a version that comes last from the surface', () => {
    const {updateComponents} = update(text('a'), text('b'));
    const {messages} = parse(jsonl([create, {updateComponents, version}]));
    expect(messages).toEqual([create, update(text('a')), update(text('b'))]);
  });

  it('keeps what was whole when the stream is cut off anywhere, and reports the rest', () => {
    const input = JSON.stringify(written);
    const secondComponent = input.indexOf('{"id":"b"');
    for (let length = 3; length < input.length; length++) {
      const {prose, messages, errors} = parse(input.slice(0, length));
      expect(messages).toEqual(expected.slice(0, messages.length));
      if (length >= secondComponent) expect(messages.length).toBeGreaterThan(1);
      expect({prose, errors}).toEqual({prose: [], errors: ['Line 1: A message was cut off.']});
    }
  });

  it.each([true, false])('loses only a line that is cut off anywhere (jsonOnly: %s)', jsonOnly => {
    const line = JSON.stringify(data({list: [1, {a: 'b\\'}], on: true}));
    for (let length = 2; length < line.length; length++) {
      const input = `${jsonl([create])}\n${line.slice(0, length)}\n${jsonl([data(1), data(2)])}`;
      const {prose, messages, errors} = parse(input, {jsonOnly});
      expect({prose, messages}).toEqual({prose: [], messages: [create, data(1), data(2)]});
      expect(errors).toEqual(['Line 2: A message was cut off.']);
    }
  });

  it.each(['{"id": "x", "n": oops}', '{"id": "x", "n":}', '{"id": 007}', '"x"'])(
    'loses only the component %j',
    bad => {
      const input = JSON.stringify(update(text('a'), 0, text('c'))).replace(',0,', `,${bad},`);
      const {messages, errors} = parse(input);
      expect(messages).toEqual([update(text('a')), update(text('c'))]);
      expect(errors).toEqual([expect.stringMatching(/^Line \d: A component is not/)]);
    },
  );

  it('shows nothing of a broken message as prose, and goes on after it', () => {
    const broken = pretty([data('5" screen'), create]).replace('\\"', '"');
    expect(parse(`\`\`\`json\n${broken}\n\`\`\`\nDone.`)).toEqual({
      prose: ['Done.'],
      messages: [create],
      errors: ['Line 7: A message is not valid JSON: unexpected "s".'],
    });
  });

  it('passes on an unknown message for validation to name', () => {
    const unknown = {version, updateEverything: {}};
    expect(parse(jsonl([create, unknown])).messages).toEqual([create, unknown]);
  });

  it('keeps messages whole and refuses other text with jsonOnly', () => {
    expect(parse(`<html>\n<p>Sign in</p>\n${jsonl(written)}`, {jsonOnly: true})).toEqual({
      prose: [],
      messages: written,
      errors: ['Line 1: Expected a JSON object, but found "<".'],
    });
  });

  it('refuses an endless message as soon as it exceeds the limit, and reads the next', () => {
    const parser = new ModelOutputParser({maxCharacters: 1000});
    expect(parser.write(JSON.stringify(data('x'.repeat(5000))).slice(0, 1001))).toEqual([
      {
        type: 'error',
        message: 'Line 1: A message is longer than the limit of 1000 characters.',
        line: 1,
        cause: 'A message is longer than the limit of 1000 characters.',
      },
    ]);
    expect(parser.write(`xxx\n${jsonl([create])}`)).toEqual([{type: 'message', message: create}]);
  });

  it('refuses endless nesting', () => {
    const {errors} = parse(`{"updateDataModel": {"value": ${'['.repeat(5000)}`);
    expect(errors).toEqual(['Line 1: A message is nested too deeply.']);
  });

  it('gives the same events however any text is split', () => {
    const fragment = fc.oneof(
      fc
        .constantFrom(...Object.values(spellings))
        .chain(input =>
          fc
            .nat(input.length)
            .chain(at => fc.constantFrom(input, input.slice(at), input.slice(0, at))),
        ),
      fc.constantFrom(...'{}[]",:\\\n `-<', '```', '```json', '<a2ui-json>', '---a2ui_JSON---'),
      fc.string({unit: 'binary'}),
    );
    const options = fc.record({jsonOnly: fc.boolean(), maxCharacters: fc.constantFrom(60, 1e6)});
    const sizes = fc.array(fc.integer({min: 1, max: 40}), {minLength: 1});
    fc.assert(
      fc.property(fc.array(fragment), sizes, options, (fragments, sizes, options) => {
        const input = fragments.join('');
        const chunks = [];
        for (let at = 0; at < input.length; at += chunks.at(-1).length) {
          chunks.push(input.slice(at, at + sizes[chunks.length % sizes.length]));
        }
        expect(eventsOf(chunks, options)).toEqual(eventsOf([input], options));
      }),
      {seed: 1, numRuns: 1000},
    );
  });

  it('reads back any data', () => {
    fc.assert(
      fc.property(fc.jsonValue({stringUnit: 'binary'}), fc.nat(2), (value, indent) => {
        const input = JSON.stringify([data(value)], null, indent);
        expect(parse(input)).toEqual({prose: [], messages: JSON.parse(input), errors: []});
      }),
      {seed: 1},
    );
  });
});

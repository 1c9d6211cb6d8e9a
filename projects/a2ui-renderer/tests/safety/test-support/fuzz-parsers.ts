// Run by parsers.test.ts in a process of its own, so that memory and time can be capped.
import assert from 'node:assert/strict';
import {A2uiValidator, ModelOutputParser, basicCatalog} from 'a2ui-renderer/protocol';
import {expressReader} from 'a2ui-renderer/protocol/express';
import fc from 'fast-check';
import {parsePath, splitKey, toPointer} from '../../../protocol/data/path';
import {parseTemplate} from '../../../protocol/functions/parse-template';
import {Refusal} from '../../../protocol/problem';
import {readText} from '../../../material/text/read-text';
import {builtInMembers, sameMembers} from './prototypes';

/** Linear work on the longest input takes under a tenth of this, and quadratic work far more. */
const mostCpuMilliseconds = 10_000;
const longestInput = 400_000;

/** Text made of a grammar's pieces. Now and then a part repeats, to bring out quadratic work. */
function textOf(...pieces: string[]) {
  const piece = fc.oneof(
    {weight: 9, arbitrary: fc.constantFrom(...pieces)},
    {weight: 1, arbitrary: fc.string({unit: 'binary', maxLength: 2})},
  );
  const part = (maxLength: number) => fc.array(piece, {maxLength}).map(parts => parts.join(''));
  const pumped = fc
    .tuple(part(5), part(3), part(3))
    .map(([start, unit, end]) => start + unit.repeat(longestInput / (unit.length || 1)) + end);
  return fc.oneof(
    {weight: 99, arbitrary: fc.tuple(part(10), part(10)).map(parts => parts.join(''))},
    {weight: 1, arbitrary: pumped},
  );
}

const targets: Record<string, [fc.Arbitrary<string>, (text: string) => void]> = {
  paths: [
    textOf(
      ...'/.[]~01a-',
      '~0',
      '~1',
      './',
      '[0]',
      '__proto__',
      'constructor',
      'prototype',
      '4000000000',
    ),
    path => {
      const rules = {loose: true, rowFirst: true};
      const {segments} = parsePath(path, rules);
      assert.deepEqual(parsePath(toPointer(segments), rules).segments, segments);
      segments.forEach(splitKey);
      const errors = new A2uiValidator(basicCatalog).check([
        {dataModelUpdate: {surfaceId: 'old', path, contents: [{key: path, valueNumber: 1}]}},
        {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: basicCatalog.id}},
        {version: 'v0.9', updateDataModel: {surfaceId: 's', path, value: 1}},
      ]);
      for (const {message} of errors)
        assert.match(message, /limit|at most|too far past|Cannot write|"~"|plain value/);
    },
  ],
  expressions: [
    textOf(...'${}(),:\'"\\ a1.-e/', '${', '${', 'f(a:', '\\${', 'true', '__proto__', '1e999'),
    template => {
      try {
        parseTemplate(template);
      } catch (error) {
        if (!(error instanceof Refusal) || error.message.length > 1000) throw error;
      }
    },
  ],
  'model output': [
    textOf(
      ...'{}[]",:\\\n `-<a1',
      ...[
        '```',
        '```json\n',
        '<a2ui-json>',
        '</a2ui-json>',
        '---a2ui_JSON---',
        '{"a":',
        '{"a2ui_json":"',
      ],
      ...[
        '{"surfaceUpdate":{"surfaceId":"s","components":[',
        '{"id":"a"},',
        ']}}',
        '{"messages":[',
      ],
      '{"deleteSurface":{"surfaceId":"s"}}\n',
    ),
    text => {
      const parser = new ModelOutputParser({jsonOnly: text.length % 2 === 0});
      const size = [7, 100, text.length][text.length % 3];
      for (let at = 0; at < text.length; at += size) parser.write(text.slice(at, at + size));
      parser.end();
    },
  ],
  Express: [
    textOf(
      ...'()[]{},=:;"\'\\\n #$?_ra1',
      ...[
        'root = Column([',
        'Text("a b ',
        'Text("a"),',
        'a = ',
        'a,',
        'Card(',
        '_template($/a,',
        'id="b"',
      ],
      ...[
        '\n$/ = {__proto__:',
        '\n$/a = [',
        '\na = [a,a]',
        '\nb = Text(a)',
        '\na = Divider()',
        '?length(',
      ],
      ...[
        '\nsurface("s")\n',
        '\ndeleteSurface("s")',
        '<a2ui>',
        '</a2ui>',
        '"""',
        '/*',
        'constructor(',
      ],
    ),
    text => {
      const parser = new ModelOutputParser({express: expressReader(basicCatalog)});
      const size = [3, 100, text.length][text.length % 3];
      parser.write(['<a2ui>', '<a2ui>root = Column([a,b,'][text.length % 2]);
      for (let at = 0; at < text.length; at += size) parser.write(text.slice(at, at + size));
      parser.end();
    },
  ],
  'the test for Markdown': [textOf(...'*_`~[]()<&#\n ->|1.a;'), text => readText(text, 'body')],
};

const [name] = process.argv.slice(2);
const [texts, parse] = targets[name];
const members = builtInMembers();
const numRuns = Number(process.env['FUZZ_RUNS'] ?? 500);
let slowest = 0;

const property = fc.property(texts, text => {
  const start = process.cpuUsage();
  parse(text);
  slowest = Math.max(slowest, process.cpuUsage(start).user / 1000);
  assert.ok(
    slowest < mostCpuMilliseconds,
    `It took ${slowest} ms on ${JSON.stringify(text.slice(0, 200))}.`,
  );
});
fc.assert(property, {
  numRuns,
  seed: Number(process.env['FUZZ_SEED'] ?? 1),
  endOnFailure: true,
  includeErrorInReport: true,
});
assert.ok(sameMembers(members, builtInMembers()));
console.log(`${name}: ${numRuns} inputs, the slowest in ${Math.round(slowest)} ms`);

// Compiles the official v1.0 examples here and with the A2UI project's compiler, and compares the
// surfaces. The argument is a Python that has a2ui-agent-sdk 0.9.
import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {isDeepStrictEqual} from 'node:util';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {encodeExpress, parseExpress} from 'a2ui-renderer/protocol/express';
import {surfacesOf} from '../../projects/a2ui-renderer/protocol/express/test-support/read';
import {officialExamples} from '../../projects/a2ui-renderer/tests/test-support/official';

type Answer = Record<'theirs' | 'ours', {source: string; messages?: unknown; error?: string}>;

const [python = 'python3'] = process.argv.slice(2);
const examples = officialExamples('v1.0');
const input = JSON.stringify(
  examples.map(([, messages]) => ({messages, source: encodeExpress(messages, basicCatalog)})),
);
const script = fileURLToPath(new URL('reference.py', import.meta.url));
const answers: Answer[] = JSON.parse(execFileSync(python, [script], {input, encoding: 'utf8'}));

for (const writer of ['theirs', 'ours'] as const) {
  const same = answers.filter(({[writer]: {source, messages, error}}, index) => {
    const here = parseExpress(source, basicCatalog, {version: 'v1.0'});
    // Each compiler has its own ids for inline components, which only our encoder writes.
    const [a, b] = [here.messages, messages].map(list =>
      surfacesOf(list, basicCatalog, writer === 'theirs'),
    );
    const isSame = !error && !here.errors.length && isDeepStrictEqual(a, b);
    if (!isSame) console.log(examples[index][0], error ?? JSON.stringify([here.errors, a, b]));
    return isSame;
  });
  console.log(`Written by ${writer}: ${same.length} of ${answers.length} give the same surfaces.`);
  if (same.length < answers.length) process.exitCode = 1;
}

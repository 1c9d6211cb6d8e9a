import {execFile} from 'node:child_process';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import {expect, it} from 'vitest';

const script = fileURLToPath(new URL('test-support/fuzz-parsers.ts', import.meta.url));
const timeout = 120_000 + Number(process.env['FUZZ_RUNS'] ?? 0) * 20;

it.each(['paths', 'expressions', 'model output', 'Express', 'the test for Markdown'])(
  'survives fuzzing in 256 MB: %s',
  async name => {
    const flags = ['--max-old-space-size=256', '--import=tsx'];
    const {stdout} = await promisify(execFile)(process.execPath, [...flags, script, name], {
      timeout,
    });
    expect(stdout).toContain(`${name}: `);
  },
  timeout,
);

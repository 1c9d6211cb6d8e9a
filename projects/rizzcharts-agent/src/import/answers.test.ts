import {readFileSync} from 'node:fs';
import {expect, it} from 'vitest';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {TestClient} from '../test-support/test-client';
import {useServers} from '../test-support/test-server';

interface Case {
  file: string;
  ask: string;
  figures?: number[];
  never?: string[];
  mayAsk?: string;
}

const read = (name: string) => readFileSync(new URL(`test-support/sales/${name}`, import.meta.url));
const cases: Case[] = JSON.parse(String(read('expected.json')));
const start = useServers();

it.each(cases)(
  'answers rightly from $file',
  async ({file, ask, figures = [], never = [], mayAsk}) => {
    const scratch = await scratchForTest();
    const {questions} = await scratch.preview(read(file));
    expect(questions.map(({code}) => code)).toEqual(mayAsk === 'currency' ? [mayAsk] : []);
    await scratch.import(read(file), questions[0]?.options[0].choices);

    const server = await start({DATABASE_URL: scratch.url});
    const {text} = await new TestClient(server.url).ask(ask).finally(() => server.close());
    for (const figure of figures) expect(text).toContain(figure.toLocaleString('en'));
    for (const word of never) expect(text).not.toContain(word);
  },
);

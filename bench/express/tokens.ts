// Plays the official v1.0 examples token by token, as JSON and as Express, and prints a table.
import {
  ModelOutputParser,
  basicCatalog,
  defaultLimits,
  describeCatalog,
} from 'a2ui-renderer/protocol';
import {encodeExpress, expressReader} from 'a2ui-renderer/protocol/express';
import {decodeGenerator, encode} from 'gpt-tokenizer/encoding/cl100k_base';
import {CatalogRegistry} from '../../projects/a2ui-renderer/protocol/catalog/registry';
import {locate} from '../../projects/a2ui-renderer/protocol/data/locate';
import {forEachInstance} from '../../projects/a2ui-renderer/protocol/surface/instances';
import {Processor} from '../../projects/a2ui-renderer/protocol/surface/processor';
import type {SurfaceModel} from '../../projects/a2ui-renderer/protocol/surface/surface-model';
import {officialExamples} from '../../projects/a2ui-renderer/tests/test-support/official';
import {median, printRow} from '../runner/statistics';

const tokensPerSecond = 50;
const express = expressReader(basicCatalog, {version: 'v1.0'});

/** Whether a text or a label that is reached from the root has a word, literal or bound. */
function showsWords({graph, data, root}: SurfaceModel): boolean {
  const records = [...graph.reach([root!])].flatMap(id => graph.get(id) ?? []);
  let found = false;
  forEachInstance(graph, data, root, new Set(records), ({props}, row) => {
    const source = props['text'] ?? props['label'];
    const literal = source?.kind === 'literal' ? source.value : '';
    const value = source?.kind === 'path' ? locate(data, source.path, row).value : literal;
    found ||= /[\p{L}\d]/u.test(String(value ?? ''));
  });
  return found;
}

/** The tokens of a text, and how many of them come before there is something to read. */
function play(text: string): {all: number; first: number} {
  const tokens = encode(text);
  const parser = new ModelOutputParser({express});
  const processor = new Processor(
    {catalogs: new CatalogRegistry([basicCatalog]), limits: defaultLimits},
    {error: ({message}) => console.error(message), warn: () => undefined},
  );
  let count = 0;
  const counted = function* (): Generator<number> {
    while (count < tokens.length) yield tokens[count++];
  };
  for (const piece of decodeGenerator(counted())) {
    for (const event of parser.write(piece))
      if (event.type === 'message') processor.process(event.message);
    if ([...processor.surfaces.values()].some(showsWords)) break;
  }
  return {all: tokens.length, first: count};
}

const examples = officialExamples('v1.0').map(([, messages]) => ({
  json: play(messages.map(message => JSON.stringify(message)).join('\n')),
  express: play(encodeExpress(messages, basicCatalog)),
}));

function compare(label: string, key: 'all' | 'first', scale: number, digits: number): number {
  const [json, ours] = (['json', 'express'] as const).map(
    format => examples.reduce((sum, example) => sum + example[format][key], 0) * scale,
  );
  const ratios = examples.map(({json, express}) => json[key] / express[key]);
  const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)];
  const each = `${middle.toFixed(1)} (${least.toFixed(1)}–${most.toFixed(1)})`;
  printRow([label, json.toFixed(digits), ours.toFixed(digits), (json / ours).toFixed(2), each]);
  return json / ours;
}

const meanSeconds = 1 / tokensPerSecond / examples.length;
printRow(
  [`${examples.length} examples`, 'Compact JSON', 'Express', 'Ratio', 'For one example'],
  true,
);
const fewer = compare('Tokens in all', 'all', 1, 0);
compare('Mean seconds until the end', 'all', meanSeconds, 1);
const sooner = compare('Mean seconds until the first words', 'first', meanSeconds, 1);
const [jsonPrompt, prompt] = (['json', 'express'] as const).map(
  format => encode(describeCatalog(basicCatalog, 'v1.0', {format})).length,
);
printRow(['Tokens of the prompt', `${jsonPrompt}`, `${prompt}`, '', '']);
if (fewer < 2.3 || sooner < 2 || prompt >= 2000) throw new Error('A goal is missed.');

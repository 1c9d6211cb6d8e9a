import {
  basicCatalog,
  encodeSurface,
  validateMessages,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {encodeExpress, express} from 'a2ui-renderer/protocol/express';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {officialExamples} from '../../tests/test-support/official';
import {read, surfacesOf} from './test-support/read';

const runs = {
  seed: Number(process.env['FUZZ_SEED'] ?? 1),
  numRuns: Number(process.env['FUZZ_RUNS'] ?? 150),
};
const awkward = [
  ...'"\'\\\n #$?_()[]{},=;r\b\f',
  '</a2ui>',
  '\nx = Text(',
  '"""',
  '語',
  '😀',
  'a b',
];
const piece = fc.oneof(fc.constantFrom(...awkward), fc.string({unit: 'binary', maxLength: 2}));
const words = fc.array(piece, {maxLength: 6}).map(parts => parts.join(''));
const key = fc.oneof(words, fc.constantFrom('a', 'true', '_', '__proto__', 'r', '名前'));
const binding = fc
  .constantFrom('/a', 'b/0', '', '/first name', '/a-b.c', '/名')
  .map(path => ({path}));
const call = fc
  .record({value: binding, decimals: fc.nat(3), grouping: fc.boolean()}, {requiredKeys: ['value']})
  .map(args => ({call: 'formatNumber', args}));
const value = fc.oneof(words, binding, call);
const check = fc.record({
  condition: fc.oneof(
    binding,
    value.map(value => ({call: 'required', args: {value}})),
    fc.record({value, pattern: fc.oneof(words, binding)}).map(args => ({call: 'regex', args})),
    fc.record({value, max: fc.nat()}).map(args => ({call: 'length', args})),
  ),
  message: words,
});
const checks = fc.array(check, {minLength: 1, maxLength: 2});
const action = fc.oneof(
  fc.record({event: fc.record({name: words, context: fc.dictionary(key, value, {maxKeys: 2})})}),
  words.map(url => ({functionCall: {call: 'openUrl', args: {url}}})),
);

/** A component whose children stand in it, with some of its optional properties. */
function component(name: string, required: object, optional: object = {}) {
  const common = {name: key, weight: fc.nat(), accessibility: fc.record({label: value})};
  return fc.record<Record<string, unknown>>(
    {component: fc.constant(name), ...required, ...optional, ...common},
    {requiredKeys: ['component', 'name', ...Object.keys(required)]},
  );
}

const {tree} = fc.letrec(tie => ({
  tree: fc.oneof(
    {maxDepth: 4},
    component('Text', {text: value}, {variant: fc.constant('caption')}),
    component('TextField', {label: value, value}, {variant: fc.constant('obscured'), checks}),
    component('Slider', {value: binding, max: fc.double({noNaN: true, min: 1, max: 1e30})}),
    component('Button', {child: tie('tree'), action}, {checks}),
    component(
      'Row',
      {children: fc.array(tie('tree'), {maxLength: 3})},
      {align: fc.constant('end')},
    ),
    component('List', {
      children: fc.record({componentId: tie('tree'), path: binding.map(b => b.path)}),
    }),
    component('Tabs', {
      tabs: fc.array(fc.record({title: value, child: tie('tree')}), {minLength: 1, maxLength: 2}),
    }),
  ),
}));

function flatten(root: unknown): JsonObject[] {
  const components: JsonObject[] = [];
  let count = 0;
  const visit = (node: unknown): unknown => {
    if (typeof node !== 'object' || !node) return node;
    if (Array.isArray(node)) return node.map(visit);
    const id =
      'name' in node && 'component' in node && (count++ ? `${node.name}c${count}` : 'root');
    const fields = Object.fromEntries(
      Object.entries(node).map(([key, item]) => [key, visit(item)]),
    );
    if (id) components.push({...fields, id} as JsonObject);
    return id || fields;
  };
  visit(root);
  return components;
}

const data = fc.dictionary(key, fc.jsonValue({maxDepth: 2}), {maxKeys: 3});
const cuts = fc.array(fc.integer({min: 1, max: 12}), {minLength: 1});

function* split(text: string, sizes: number[]) {
  for (let at = 0, n = 0; at < text.length; n++)
    yield text.slice(at, (at += sizes[n % sizes.length]));
}

describe.each(['v0.9', 'v1.0'] as const)('in %s', version => {
  const surface = fc.tuple(tree, data, words).map(([root, data, id]) => {
    const source = {surfaceId: `s${id}`, components: flatten(root), data: data as JsonObject};
    return encodeSurface({...source, catalog: basicCatalog}, version);
  });

  // That one needs a catalog of its own.
  const official = officialExamples(version).filter(([name]) => name !== 'native-grid');

  it.each(official)('the example %s comes back as it was', (_, messages) => {
    const {
      surfaces,
      errors,
      messages: drafts,
    } = read(encodeExpress(messages, basicCatalog), {version});
    expect(errors).toEqual([]);
    expect(surfaces).toEqual(surfacesOf(messages));
    if (!validateMessages(messages, basicCatalog).length)
      expect(validateMessages(drafts, basicCatalog)).toEqual([]);
  });

  it('any surface comes back as it was, with its ids if asked', () => {
    const property = fc.property(surface, fc.boolean(), cuts, (messages, keepIds, sizes) => {
      const result = read(split(encodeExpress(messages, basicCatalog, {keepIds}), sizes), {
        version,
      });
      expect(result.errors).toEqual([]);
      expect(surfacesOf(result.messages, basicCatalog, keepIds)).toEqual(
        surfacesOf(messages, basicCatalog, keepIds),
      );
    });
    fc.assert(property, runs);
  });

  it('any split gives the same surfaces, prose and errors, also of damaged text', () => {
    const examples = fc.constantFrom(...official.map(([, messages]) => messages));
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(4), piece), {maxLength: 3});
    const property = fc.property(
      fc.oneof(surface, examples),
      fc.boolean(),
      damage,
      cuts,
      (messages, keepIds, edits, sizes) => {
        const text = edits.reduce(
          (text, [at, length, piece]) =>
            text.slice(0, at % text.length) + piece + text.slice((at % text.length) + length),
          `Here:\n${encodeExpress(messages, basicCatalog, {keepIds})}\nDone.`,
        );
        const outcome = (pieces: Iterable<string>) => {
          const {surfaces, prose, errors} = read(pieces, {version});
          return {text, surfaces, prose, errors: errors.sort()};
        };
        expect(outcome(split(text, sizes))).toEqual(outcome([text]));
      },
    );
    fc.assert(property, runs);
  });
});

it('refuses to encode what Express cannot say', () => {
  const encode = (component: JsonObject, version: 'v0.8' | 'v0.9') => () => {
    const components = [{id: 'root', component: 'Text', text: 'A', ...component}];
    const messages = encodeSurface({surfaceId: 's', catalog: basicCatalog, components}, version);
    encodeExpress(messages, basicCatalog);
  };
  expect(encode({}, 'v0.8')).toThrow('Express has no form for v0.8.');
  expect(encode({variant: 'huge'}, 'v0.9')).toThrow('In variant of Text: Use one of');
  expect(encode({id: 'other'}, 'v0.9')).toThrow('The root component is not defined.');
});

describe('the express tag', () => {
  it('keeps any text as text', () => {
    const property = fc.property(words, text => {
      const children = [express`Text(${text}, ${undefined})`, undefined];
      const source = express`<a2ui>root = Column(${children})
        $/a = ${{[text]: [text]}}`;
      const {errors, surfaces} = read([source.text]);
      expect(errors).toEqual([]);
      expect(surfaces['main'].root).toEqual({
        component: 'Column',
        children: [{component: 'Text', text}],
      });
      expect(surfaces['main'].data).toEqual({a: {[text]: [text]}});
    });
    fc.assert(property, runs);
  });

  it('refuses a value inside quotes', () => {
    expect(() => express`Text("Hi, ${'Ada'}")`).toThrow('cannot stand inside quotes');
    expect(() => express`Text("""Hi, ${'Ada'}""")`).toThrow('cannot stand inside quotes');
  });
});

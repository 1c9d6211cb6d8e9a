import {basicCatalog, catalogIdFor} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {officialExamples} from '../../test-support/official';

// Few names, so that references, cycles and writes to bound paths happen by chance.
const id = fc.constantFrom('root', 'root', 'a', 'a', 'b', 'c', '__proto__', 'constructor');
const key = fc.constantFrom('a', 'b', 'list', 'id', '0', '1', '__proto__', 'toString', 'a.b');
const path = fc.constantFrom(
  ...['/', '.', '/a', '/a', '/b', 'a', 'b', '/list', '/list', 'list', '/list/0', '/list/1/a', 'id'],
  ...['/a.b', 'list[2].a', '/__proto__/polluted', '/constructor/prototype/polluted', '/~1~'],
  ...['/list/length', '/list/4000000000', '/list/-1'],
);
const text = fc.constantFrom(
  ...['', 'Tea', '7', 'true', '2026-03-01', '{"a":[1]}', '[{"a":"x"}]', '**b** `c`', '- a\n- b'],
  ...['<img src=//evil.example/a onerror=alert(1)>', '![a](https://evil.example/a)', '${/a}'],
  ...['[a](javascript:alert(1))', 'https://evil.example/a', 'javascript:alert(1)', '(a+)+$'],
  ...['${formatString(value: /a)}', '${', '\ud800', 'url(//evil.example/a)'],
  'long '.repeat(64),
);
const scalar = fc.oneof(text, text, fc.constantFrom(0, 1, -1, 2.5, 1e308, true, false, null));
const few = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, {minLength, maxLength: 3});
const mapOf = <T>(item: fc.Arbitrary<T>) => few(fc.tuple(key, item)).map(Object.fromEntries);
const nest = (item: fc.Arbitrary<unknown>) => fc.oneof(scalar, few(item), mapOf(item));
const json = nest(nest(scalar));
const shape = (fields: Record<string, unknown>) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [
        name,
        field instanceof fc.Arbitrary ? field : fc.constant(field),
      ]),
    ),
    {noNullPrototype: true},
  );

function entriesOf(value: unknown): object[] {
  return Object.entries(Object(value)).map(([key, item]) => {
    if (typeof item === 'object') return {key, valueMap: entriesOf(item)};
    if (typeof item === 'string') return {key, valueString: item};
    return typeof item === 'number' ? {key, valueNumber: item} : {key, valueBoolean: item};
  });
}

function componentsOf(version: string) {
  const isOld = version === 'v0.8';
  const at = version === '1.0' ? '@' : '';
  const binding = shape({[`${at}path`]: path});
  const simple = fc.oneof(binding, isOld ? shape({literalString: text}) : scalar);
  const call = shape({
    [`${at}call`]: fc.constantFrom(...basicCatalog.functions.keys(), '@index', 'ofTheAgent'),
    args: shape({value: simple, format: text, pattern: text, min: scalar, values: few(simple)}),
  });
  const value = fc.oneof(simple, simple, isOld ? shape({path, literalString: text}) : call);
  const template = shape({componentId: id, [isOld ? 'dataBinding' : 'path']: path});
  const children = isOld
    ? fc.oneof(shape({explicitList: few(id)}), shape({template}))
    : fc.oneof(few(id), template);
  const checks = isOld ? {} : {checks: few(shape({condition: value, message: text}))};
  const options = few(shape({label: value, value: text}));
  const action = isOld ? {name: 'go'} : {event: {name: 'go'}};

  const weighted: [number, string, Record<string, unknown>][] = [
    [8, 'Text', {text: value}],
    [4, 'Column', {children}],
    [3, 'Row', {children}],
    [3, 'List', {children}],
    [2, 'Card', {child: id}],
    [2, 'Button', {child: id, action, ...checks}],
    [2, 'TextField', {label: value, [isOld ? 'text' : 'value']: value, ...checks}],
    [1, 'CheckBox', {label: value, value}],
    [1, 'Slider', {value, [isOld ? 'maxValue' : 'max']: scalar}],
    [1, 'DateTimeInput', {value, enableDate: fc.boolean()}],
    isOld
      ? [1, 'MultipleChoice', {options, selections: value}]
      : [1, 'ChoicePicker', {options, value}],
    [1, 'Tabs', {[isOld ? 'tabItems' : 'tabs']: few(shape({title: value, child: id}))}],
    [1, 'Modal', isOld ? {entryPointChild: id, contentChild: id} : {trigger: id, content: id}],
    [1, 'Icon', {name: fc.oneof(value, shape({svgPath: 'M0 0h9v9z'}))}],
    [1, 'Image', {url: value}],
    [1, 'Video', {url: value}],
    [1, 'AudioPlayer', {url: value}],
    [1, 'Divider', {}],
  ];
  const body = fc.oneof(
    ...weighted.map(([weight, type, props]) => ({
      weight,
      arbitrary: isOld
        ? shape({component: shape({[type]: shape(props)})})
        : shape({component: type, ...props}),
    })),
  );
  return {
    some: few(
      fc.tuple(id, body).map(([id, body]) => ({id, ...body})),
      1,
    ),
    first: fc
      .tuple(body, body, body)
      .map(bodies => bodies.map((body, i) => ({id: ['root', 'a', 'b'][i], ...body}))),
  };
}

function streamsOf(version: 'v0.8' | 'v0.9' | 'v0.9.1' | 'v1.0' | '1.0') {
  const isOld = version === 'v0.8';
  const catalogId = catalogIdFor(
    basicCatalog,
    isOld ? version : version.includes('0.9') ? 'v0.9' : 'v1.0',
  );
  const message = (kind: string, body: Record<string, unknown>) =>
    shape({...(!isOld && {version}), [kind]: shape({surfaceId: 's', ...body})});
  const {first, some} = componentsOf(version);
  const update = (components: unknown) =>
    message(isOld ? 'surfaceUpdate' : 'updateComponents', {components});
  const write = (path: unknown, value: fc.Arbitrary<unknown>) =>
    isOld
      ? message('dataModelUpdate', {path, contents: value.map(entriesOf)})
      : message('updateDataModel', {path, value});
  const start = isOld
    ? message('beginRendering', {root: 'root'})
    : message('createSurface', {catalogId});
  const call = message('callRendererFunction', {
    functionCallId: text,
    callFunction: shape({call: 'formatString', args: shape({value: text})}),
  });
  const data = write('/', shape({a: json, b: scalar, list: few(mapOf(scalar))}));
  const rare = fc.oneof(start, message('deleteSurface', {}), call);
  const later = fc.oneof(update(some), update(some), write(path, json), write(path, json), rare);
  return fc.tuple(start, update(first), data, few(later)).map(parts => parts.flat());
}

/** Replaces, removes or renames one value anywhere in a stream. */
function mutate(stream: unknown[], [place, kind, name, junk]: [number, number, string, unknown]) {
  const places: [object, string][] = [];
  const collect = (parent: unknown) => {
    for (const [key, item] of typeof parent === 'object' ? Object.entries(parent ?? {}) : []) {
      places.push([parent as object, key]);
      collect(item);
    }
  };
  collect(stream);
  if (!places.length) return;
  const [parent, key] = places[place % places.length];
  const value: unknown = kind === 2 ? Reflect.get(parent, key) : structuredClone(junk);
  if (kind) Reflect.deleteProperty(parent, key);
  if (kind === 1) return;
  Object.defineProperty(parent, kind ? name : key, {value, enumerable: true, configurable: true});
}

const generated = fc.oneof(
  ...(['v0.8', 'v0.8', 'v0.9', 'v0.9.1', 'v1.0', '1.0'] as const).map(streamsOf),
);
const official = fc.constantFrom(
  ...[...officialExamples('v0.9'), ...officialExamples('v1.0')].map(([, messages]) => messages),
);
const source = fc.oneof(
  {weight: 90, arbitrary: generated},
  {weight: 9, arbitrary: fc.tuple(generated, generated).map(([a, b]) => [...a, ...b.slice(1)])},
  {weight: 1, arbitrary: official},
);
const mutations = few(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(2), key, json));

/** Small streams of every version, of two mixed, and official examples, most of them then damaged. */
export const streams: fc.Arbitrary<unknown[]> = fc
  .tuple(source, mutations)
  .map(([given, changes]) => {
    const stream = JSON.parse(JSON.stringify(given));
    for (const change of changes) mutate(stream, change);
    return JSON.parse(JSON.stringify(stream));
  });

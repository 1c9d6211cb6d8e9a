import {basicCatalog, encodeSurface, exportCatalog, messageSchema} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {gallery} from '../../tests/test-support/gallery';
import {
  faultsBy,
  officialCatalog,
  officialExamples,
  officialFaults,
  versions,
} from '../../tests/test-support/official';

/** The official catalogs ask for a zone in a time, though the component's own values have none. */
const looserOnPurpose = /^DateTimeInput\.(min|max) = "/;

/** Our `length` also counts a list. Our `required` takes no null or object that is written out. */
const otherOnPurpose = /^length\.value = (\[|.*returnType)|^required\.value = (null|\{)/;

function keysWithin(schema, keyword) {
  const found = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key === keyword)
      (Array.isArray(value) ? value : Object.keys(value)).forEach(k => found.add(k));
    return value;
  });
  return [...found];
}

/** Values of every shape that some property of some version takes. `undefined` removes one. */
function samples(at) {
  const call = (name, args) => ({[`${at}call`]: name, args});
  const path = {[`${at}path`]: '/a'};
  return [
    ...[undefined, null, 'a', '2026-03-01', 2, 1.5, true, [], ['a'], [1], {}, {other: 1}],
    ...[path, {path: '/a'}, {[`${at}path`]: 1}, {...path, other: 1}, {label: 'a'}, {label: 1}],
    ...[{literalString: 'star'}, {literalNumber: 1}, {literalBoolean: true}, {literalArray: ['a']}],
    ...[call('formatString', {value: 'a'}), call('not', {value: path}), call('unknown', {})],
    {...call('not', {value: true}), returnType: 'boolean'},
    ...[call('@index', {offset: 1}), {svgPath: 'M0 0'}, {svgPath: path}, {svgPath: 'M', fill: 1}],
    ...[{explicitList: ['a']}, {template: {componentId: 'a'}}, {componentId: 'a', path: '/a'}],
    ...[{name: 'go'}, {event: {name: 'go'}}, {event: {name: 'go', context: {a: {b: 1}}}}],
    ...[{event: {name: 'go', userMessage: 'Go'}}, {functionCall: call('openUrl', {url: 'a:b'})}],
    ...[[{condition: path}], [{condition: path, message: 'No'}], [{condition: true, message: 'a'}]],
    ...[[{title: 'a', child: 'b'}], [{title: 'a'}], [{label: 'a', value: 'b'}], [true, path]],
  ];
}

describe.each(versions)('the exported basic catalog of %s', version => {
  const official = officialFaults(version, 'inbound');
  const ours = [
    officialFaults(version, 'inbound', exportCatalog(basicCatalog, version)),
    faultsBy(messageSchema(basicCatalog, version)),
  ];
  const {components, functions = {}} = officialCatalog(version);
  const at = version === 'v1.0' ? '@' : '';
  const inMessage = component =>
    version === 'v0.8'
      ? {surfaceUpdate: {surfaceId: 's', components: [component]}}
      : {version: at ? '1.0' : 'v0.9', updateComponents: {surfaceId: 's', components: [component]}};

  /** Labels the trials that we judge otherwise, after making sure that both verdicts occur. */
  function disagreements(trials) {
    const verdicts = new Set();
    const labels = trials.flatMap(([label, component]) => {
      const message = JSON.parse(JSON.stringify(inMessage(component)));
      const verdict = official(message).length;
      verdicts.add(verdict);
      return ours.some(faults => faults(message).length !== verdict) ? [label] : [];
    });
    expect(verdicts.size).toBe(2);
    return labels;
  }

  it('has the official components and functions', () => {
    const exported = exportCatalog(basicCatalog, version);
    expect(Object.keys(exported.components).sort()).toEqual(Object.keys(components).sort());
    expect(Object.keys(exported.functions ?? {}).sort()).toEqual(Object.keys(functions).sort());
  });

  it('judges each property of each component as the official one does', () => {
    const encoded = encodeSurface(
      {surfaceId: 's', catalog: basicCatalog, components: gallery},
      version,
    );
    const bases = encoded.flatMap(message => Object.values(message).at(-1).components ?? []);
    const exported = exportCatalog(basicCatalog, version).components;
    const trials = bases.flatMap(base => {
      const nested = version === 'v0.8';
      const type = nested ? Object.keys(base.component)[0] : base.component;
      const schemas = [components[type], exported[type]];
      const names = [...keysWithin(schemas, 'properties'), `${at}checks`, `${at}accessibility`];
      const values = [...samples(at), ...keysWithin(schemas, 'enum')];
      return names.flatMap(name =>
        values.map(value => [
          `${type}.${name} = ${JSON.stringify(value)}`,
          nested
            ? {...base, component: {[type]: {...base.component[type], [name]: value}}}
            : {...base, [name]: value},
        ]),
      );
    });
    expect(disagreements(trials).filter(label => !looserOnPurpose.test(label))).toEqual([]);
  });

  it.skipIf(version === 'v0.8')('judges each argument of each function likewise', () => {
    const path = {[`${at}path`]: '/a'};
    const valid = {pattern: 'a', min: 1, url: 'https://a.example', values: [true, path]};
    const trials = Object.entries(functions).flatMap(([name, {properties}]) => {
      const keys = Object.keys(properties.args.properties);
      const args = Object.fromEntries(
        keys.map(key => [key, key === 'max' ? undefined : (valid[key] ?? path)]),
      );
      return [...keys, 'extra'].flatMap(key =>
        samples(at).map(value => {
          const functionCall = {[`${at}call`]: name, args: {...args, [key]: value}};
          const button = {id: 'b', component: 'Button', child: 'c', action: {functionCall}};
          return [`${name}.${key} = ${JSON.stringify(value)}`, button];
        }),
      );
    });
    expect(disagreements(trials).filter(label => !otherOnPurpose.test(label))).toEqual([]);
  });

  it.skipIf(version === 'v0.8')('judges the official examples likewise', () => {
    const messages = officialExamples(version).flatMap(([, example]) => example);
    expect(messages.length).toBeGreaterThan(40);
    const verdicts = faults => messages.map(message => faults(message).length);
    for (const faults of ours) expect(verdicts(faults)).toEqual(verdicts(official));
  });
});

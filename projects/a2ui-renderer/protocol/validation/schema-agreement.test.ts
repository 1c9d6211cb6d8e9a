import {
  A2uiValidator,
  basicCatalog,
  encodeDataUpdate,
  encodeSurface,
  messageSchema,
} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {gallery} from '../../tests/test-support/gallery';
import {faultsBy, versions} from '../../tests/test-support/official';

/** What only the validator can know, or what the official schemas leave open. */
const beyondSchemas =
  /There is no |names a catalog|is no condition|not negative|writes (literals|children)|The value (must be|Instance type)|was skipped|template must have/;

const checked = {
  id: 'checked',
  component: 'Button',
  child: 'field',
  accessibility: {label: 'a', description: 'b'},
  checks: [
    {condition: {call: 'length', args: {value: {path: '/a'}, min: 1}}, message: 'No'},
    {condition: {call: 'and', args: {values: [true, {path: '/a'}]}}, message: 'No'},
  ],
  action: {functionCall: {call: 'openUrl', args: {url: 'https://a.example'}}},
};

/** The paths of all that a value holds, and of one new key in each object. */
function placesIn(value, path = []) {
  if (!value || typeof value !== 'object') return [];
  const keys = [...Object.keys(value), ...(Array.isArray(value) ? [] : ['extra'])];
  return keys.flatMap(key => [[...path, key], ...placesIn(value[key], [...path, key])]);
}

describe.each(versions)('the validator and the exported schema of %s', version => {
  const at = version === 'v1.0' ? '@' : '';
  const path = {[`${at}path`]: '/a'};
  const call = (name, args) => ({[`${at}call`]: name, args});
  const values = [
    ...[undefined, null, 'a', '', 2, -1.5, true, [], ['a'], [path], {}, {other: 1}, path],
    ...[{literalString: 'a'}, {literalNumber: 1}, {literalBoolean: true}, {literalArray: ['a']}],
    ...[call('formatString', {value: 'a'}), call('not', {value: path}), call('unknown', {})],
  ];
  const components = version === 'v0.8' ? gallery : [...gallery, checked];
  const stream = [
    ...encodeSurface({surfaceId: 's', catalog: basicCatalog, components}, version),
    ...encodeDataUpdate({surfaceId: 's', path: '/b', value: {a: 1, b: {c: 'x'}}}, version),
  ];
  const messages = stream.flatMap(message => {
    const [kind, body] = Object.entries(message).at(-1);
    const alone = component => ({...message, [kind]: {...body, components: [component]}});
    return body.components?.map(alone) ?? [message];
  });
  const schemaFaults = faultsBy(messageSchema(basicCatalog, version));

  it('judge a message alike, wherever it is changed', () => {
    const trials = messages.flatMap(message => placesIn(message).map(place => ({message, place})));
    const verdicts = new Set();
    const property = fc.property(
      fc.constantFrom(...trials),
      fc.constantFrom(...values),
      ({message, place}, value) => {
        const copy = structuredClone(message);
        place.slice(0, -1).reduce((inner, key) => inner[key], copy)[place.at(-1)] = value;
        const changed = JSON.parse(JSON.stringify(copy));
        const validator = new A2uiValidator(basicCatalog);
        if (!message.createSurface) validator.check(messages.find(m => m.createSurface) ?? []);

        const faults = validator.check(changed).map(error => error.message);
        verdicts.add(faults.length > 0);
        if (schemaFaults(changed).length) expect(faults).not.toEqual([]);
        else expect(faults.filter(fault => !beyondSchemas.test(fault))).toEqual([]);
      },
    );
    fc.assert(property, {seed: 1, numRuns: 1500});
    expect(verdicts.size).toBe(2);
  });
});

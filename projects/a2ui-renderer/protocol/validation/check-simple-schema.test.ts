import {Ajv} from 'ajv';
import {basicComponents} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {checkSimpleSchema} from './check-simple-schema';
import {wireShapes} from './wire-shapes';

const schemasOf = props =>
  Object.values(props).flatMap(prop =>
    prop.fields ? schemasOf(prop.fields) : (prop.schema ?? []),
  );
const schemas = [
  ...Object.values(wireShapes),
  ...Object.values(basicComponents).flatMap(({props}) => schemasOf(props)),
];

const partsOf = schema =>
  [schema.items ?? [], schema.anyOf ?? [], Object.values(schema.properties ?? {})].flat();
const keywordsOf = schema => [...Object.keys(schema), ...partsOf(schema).flatMap(keywordsOf)];

/** Values that mostly follow a schema, so that its inner parts are reached too. */
function valuesNear(schema) {
  const stray = fc.constantFrom(undefined, null, 'a', 0, 1, -1, 1.5, 1001, NaN, true, [], [1], {});
  const fields = Object.entries(schema.properties ?? {}).map(([key, s]) => [key, valuesNear(s)]);
  const plain = {string: 'a', number: 0.5, integer: 1, boolean: true, array: []}[schema.type];
  let fitting = plain === undefined ? fc.record(Object.fromEntries(fields)) : fc.constant(plain);
  if (schema.enum) fitting = fc.constantFrom(...schema.enum);
  if (schema.anyOf) fitting = fc.oneof(...schema.anyOf.map(valuesNear));
  if (schema.items) fitting = fc.array(valuesNear(schema.items), {maxLength: 2});
  return fc.oneof({arbitrary: fitting, weight: 6}, {arbitrary: stray, weight: 1});
}

it('reads every keyword that the library’s schemas use', () => {
  const read = /^(type|enum|anyOf|items|properties|required|minimum|maximum|default|description)$/;
  expect(schemas.flatMap(keywordsOf).filter(keyword => !read.test(keyword))).toEqual([]);
});

it('finds the fault that ajv finds first', () => {
  const ajv = new Ajv();
  for (const schema of schemas) {
    const validate = ajv.compile(schema);
    const property = fc.property(valuesNear(schema), value => {
      const fault = checkSimpleSchema(schema, value);
      if (validate(value)) return void expect(fault).toBeUndefined();
      const [{instancePath, message, params}] = validate.errors;
      const cause = params.allowedValues
        ? `must be one of ${params.allowedValues.join(', ')}`
        : message;
      expect(fault).toBe(instancePath ? `at ${instancePath} ${cause}` : cause);
    });
    fc.assert(property, {seed: 1, numRuns: 200});
  }
});

// Compiles the message and standard component schemas, since a strict CSP forbids it in a browser.
import {existsSync, writeFileSync} from 'node:fs';
import {Ajv} from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type {JsonSchema, Props} from '../../projects/a2ui-renderer/protocol/public-api';
import {wireShapes} from '../../projects/a2ui-renderer/protocol/validation/wire-shapes';

const protocol = '../../projects/a2ui-renderer/protocol';
const output = new URL(`${protocol}/validation/validators.generated.ts`, import.meta.url);

// The definitions import the file that is generated from them.
if (!existsSync(output))
  writeFileSync(output, 'export const shapeKeys = {}, shapeValidators = {}, valueValidators = {};');
const {basicComponents} = await import('../../projects/a2ui-renderer/protocol/basic/basic-catalog');
const {schemaKey} =
  await import('../../projects/a2ui-renderer/protocol/validation/check-precompiled');

function schemasOf(props: Props): JsonSchema[] {
  return Object.values(props).flatMap(prop =>
    prop.fields ? schemasOf(prop.fields) : prop.schema ? [prop.schema] : [],
  );
}

function compile(table: string, schemas: Record<string, JsonSchema>): string {
  const ajv = new Ajv({code: {source: true, esm: true}});
  const names = Object.values(schemas).map((schema, index) => {
    ajv.addSchema(schema, `check${index}`);
    return `check${index}`;
  });
  const code = standalone(ajv, Object.fromEntries(names.map(name => [name, name])));
  const entries = Object.keys(schemas).map(
    (key, index) => `${JSON.stringify(key)}: ${names[index]}`,
  );
  return `export const ${table}: Record<string, AjvValidator> = /* @__PURE__ */ (() => {
${code.replaceAll('export const', 'const').replace('"use strict";', '')}
return {${entries.join(', ')}};
})();`;
}

const keys = Object.values(basicComponents).flatMap(({props}) => schemasOf(props).map(schemaKey));
const valueSchemas = Object.fromEntries(keys.map(key => [key, JSON.parse(key)]));
const shapeKeys = Object.fromEntries(
  Object.entries<JsonSchema>(wireShapes).map(([name, {properties}]) => [
    name,
    properties && Object.keys(properties),
  ]),
);

writeFileSync(
  output,
  [
    '// @ts-nocheck',
    "import type {AjvValidator} from './check-precompiled';",
    `export const shapeKeys: Record<string, string[] | undefined> = ${JSON.stringify(shapeKeys)};`,
    compile('shapeValidators', wireShapes),
    compile('valueValidators', valueSchemas),
  ].join('\n'),
);

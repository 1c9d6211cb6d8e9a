// `npm run docs:components`: writes docs/components.md from the definitions.
import {format, resolveConfig} from 'prettier';
import {
  basicCatalog,
  businessCatalog,
  businessComponents,
  dashboardComponents,
  iconNames,
  type ComponentDefinition,
  type FunctionDefinition,
  type JsonSchema,
} from 'a2ui-renderer/protocol';
import {
  spellComponent,
  type SpelledProp,
} from '../../projects/a2ui-renderer/protocol/catalog/spelling';
import {wireFields} from '../../projects/a2ui-renderer/protocol/export/wire-props';
import {versions, type A2uiVersion} from '../../projects/a2ui-renderer/protocol/versions';
import {keepCurrent} from '../committed-file';
import {code, literal, table, typeOf} from './markdown';

const path = 'docs/components.md';
const baseVersion = 'v0.9';

const kindNames: Record<string, string> = {value: 'bound', model: 'two-way'};

function componentSection(definition: ComponentDefinition): string {
  const {name, description, props, allowedParents, allowedChildren} = definition;
  const notes = [
    description,
    props['checks'] && 'It takes `checks`.',
    allowedParents && `It goes only in: ${allowedParents.join(', ')}.`,
    allowedChildren && `It holds only: ${allowedChildren.join(', ')}.`,
    ...versions.map(version => componentNote(definition, version)),
  ];
  const rows = spellComponent(definition, baseVersion).props.flatMap((base, index) => {
    const spelled = versions.map(version => spellComponent(definition, version).props[index]);
    return propRows(base, '', differences(base, spelled));
  });
  const columns = ['Property', 'Kind', 'Type', 'Default', 'Notes', 'By version'];
  return `### ${name}\n\n${notes.filter(Boolean).join(' ')}\n\n${table(columns, rows)}`;
}

function componentNote(definition: ComponentDefinition, version: A2uiVersion): string {
  const {name, implied} = spellComponent(definition, version);
  return [
    ...(name === definition.name ? [] : [`${version} calls it ${code(name)}.`]),
    ...Object.entries(implied).map(
      ([prop, value]) => `In ${version}, ${code(prop)} defaults to ${literal(value)}.`,
    ),
  ].join(' ');
}

/** A property's row, then those of its items' fields. */
function propRows({name, prop, schema}: SpelledProp, prefix: string, byVersion = ''): string[][] {
  const fullName = prefix + name;
  // A lenient list describes its items in its spellings alone.
  const shown = schema?.items ? schema : prop.schema;
  const row = [
    code(fullName) + (prop.required ? ' \\*' : ''),
    kindNames[prop.kind] ?? prop.kind,
    shown && prop.kind !== 'action' ? typeOf(shown) : '',
    defaultOf(prop.schema),
    prop.description ?? shown?.description ?? '',
    byVersion,
  ];
  return [
    row,
    ...wireFields(prop.fields).flatMap(field => propRows(field, `${fullName}[].`)),
    ...(shown && prop.kind !== 'action' ? memberRows(shown, fullName) : []),
  ];
}

function memberRows(schema: JsonSchema, path: string): string[][] {
  if (schema.items) return memberRows(schema.items, `${path}[]`);
  return Object.entries(schema.properties ?? {}).map(([name, member]) => [
    code(`${path}.${name}`) + (schema.required?.includes(name) ? ' \\*' : ''),
    '',
    typeOf(member),
    defaultOf(member),
    member.description ?? '',
    '',
  ]);
}

function defaultOf(schema: JsonSchema | undefined): string {
  const value = schema?.default;
  return value === undefined || value === '' ? '' : literal(value);
}

/** How each version departs from the definition. Versions that agree share an entry. */
function differences({name, prop, schema}: SpelledProp, spelled: SpelledProp[]): string {
  const usual = typeOf((schema?.items ? schema : prop.schema) ?? {});
  const byText = new Map<string, string[]>();
  spelled.forEach((wire, index) => {
    const type = typeOf(wire.schema ?? {});
    const values = wire.values?.map(([from, to]) => `${literal(from)} means ${literal(to)}`);
    const parts = [
      wire.wireName !== name && `named ${code(wire.wireName)}`,
      values?.join(', ') ?? (type !== usual && type),
      !wire.required !== !prop.required && (wire.required ? 'required' : 'optional'),
    ];
    const text = wire.exists ? parts.filter(Boolean).join('; ') : 'absent';
    if (text) byText.set(text, [...(byText.get(text) ?? []), versions[index]]);
  });
  return [...byText].map(([text, names]) => `${names.join(', ')}: ${text}.`).join(' ');
}

function functionRow(definition: FunctionDefinition): string[] {
  const {name, description, args, required, requiredAny, returns} = definition;
  const parameters = Object.entries(args).map(
    ([key, schema]) => `${code(key)}${required?.includes(key) ? ' \\*' : ''}: ${typeOf(schema)}`,
  );
  const need = requiredAny ? ` It needs ${requiredAny.map(code).join(' or ')}.` : '';
  return [code(name), parameters.join('; '), returns, description + need];
}

const businessOnly = Object.values(businessComponents).filter(
  ({name}) => !(name in dashboardComponents) && !basicCatalog.components.has(name),
);
const businessFunctions = [...businessCatalog.functions.values()].filter(
  ({name}) => !basicCatalog.functions.has(name),
);
const functionColumns = ['Function', 'Arguments', 'Returns', 'What it does'];

const page = `# Components and functions

This page is generated from the definitions by \`npm run docs:components\`.

A property goes by the name that its Angular class receives. "By version" tells where a version's schema differs. \\* marks what the schema requires. Every component also takes \`weight\` and \`accessibility\`.

${table(
  ['Kind', 'What an agent sends'],
  [
    ['literal', 'A plain value.'],
    ['bound', 'A plain value, a path in the data model or, from v0.9 on, a function call.'],
    ['two-way', 'The same. What the user enters is written to the path.'],
    ['child', "A component's id."],
    ['children', 'A list of ids, or a template to repeat for each item at a path.'],
    ['list', 'A list of records, whose fields follow it in the table.'],
    ['action', 'An event for the agent or, from v0.9 on, a function call.'],
  ],
)}

## Standard components

\`materialCatalog\` draws these.

${[...basicCatalog.components.values()].map(componentSection).join('\n\n')}

## Dashboard components

\`dashboardCatalog\` adds these. See [Dashboard components](dashboard-components.md) and [Chat](chat.md) to register them.

${Object.values(dashboardComponents).map(componentSection).join('\n\n')}

## Business components

The [business catalog](business.md) adds these, and Table. It also gives the standard inputs, containers and Button \`disabled\`, and Button \`confirm\`.

${businessOnly.map(componentSection).join('\n\n')}

## Icon names

${iconNames.map(code).join(', ')}. Those from \`fastForward\` on came with v0.9.

## Functions

These exist from v0.9 on.

${table(functionColumns, [...basicCatalog.functions.values()].map(functionRow))}

The business catalog adds these.

${table(functionColumns, businessFunctions.map(functionRow))}
`;

const formatted = await format(page, {...(await resolveConfig(path)), filepath: path});
keepCurrent(path, formatted, 'npm run docs:components');

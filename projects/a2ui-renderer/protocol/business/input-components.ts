/* eslint-disable @typescript-eslint/explicit-function-return-type -- The props' types are inferred. */
import {standardDefinition} from '../basic/standard-definition';
import {disabledProp} from '../catalog/disabled-prop';
import {prop} from '../catalog/prop';
import {currencyCode} from '../dashboard/currency-code';
import {itemSpellings, lenientList} from '../dashboard/lenient-list';
import {validateDateRange, validateNumber, validateOption} from './input-rules';

const text = {type: 'string', default: ''} as const;
/** The data URI of the largest file that goes inline, with room for its media type. */
const longestInlineData = 700_000;

/** The definitions of the inputs that the business catalog adds. */
export function businessInputs() {
  return {
    NumberField: numberField(),
    Select: select(),
    Autocomplete: autocomplete(),
    DateRange: dateRange(),
    FileUpload: fileUpload(),
  };
}

function mixins() {
  return {disabled: disabledProp, checks: prop.checks(), accessibility: prop.accessibility()};
}

function numberField() {
  // The class takes the value as text, so that one which is no number is shown, and is invalid.
  const spelling = {props: {value: {schema: {type: 'number'}}}} as const;
  return standardDefinition({
    name: 'NumberField',
    description: "Takes a number, an amount of money or a percentage, in the user's notation.",
    validate: validateNumber,
    props: {
      label: prop.value(text, {required: 'expected'}),
      value: prop.model(text, {required: 'expected', description: 'A number, or null if empty.'}),
      format: prop.literal(
        {type: 'string', enum: ['number', 'currency', 'percent']},
        {description: 'A percent is a fraction: 0.15 shows as 15%.'},
      ),
      currency: prop.value(currencyCode),
      min: prop.value({type: 'number'}),
      max: prop.value({type: 'number'}),
      decimals: prop.literal(
        {type: 'integer', minimum: 0, maximum: 20},
        {description: "The most decimals allowed. For money, the default is the currency's own."},
      ),
      placeholder: prop.value(text),
      ...mixins(),
    },
    spellings: {'v0.8': spelling, 'v0.9': spelling, 'v1.0': spelling},
  });
}

function optionProps() {
  const field = (name: string, description: string) =>
    prop.literal({type: 'string', default: name}, {description});
  return {
    label: prop.value(text, {required: 'expected'}),
    value: prop.model(text, {required: 'expected', description: "The chosen option's value."}),
    options: lenientList({description: 'Texts, or records with a value and a label.'}),
    valueField: field('value', "The field of a record that holds the option's value."),
    labelField: field('label', 'The field that names it.'),
    descriptionField: field('description', 'The field that gives it a second line.'),
    placeholder: prop.value(text),
  };
}

function optionSpellings() {
  return itemSpellings({options: {anyOf: [{type: 'string'}, {type: 'number'}, {type: 'object'}]}});
}

function select() {
  return standardDefinition({
    name: 'Select',
    description: 'Takes one of a list of options, from a drop-down.',
    validate: validateOption,
    props: {...optionProps(), ...mixins()},
    spellings: optionSpellings(),
  });
}

function autocomplete() {
  return standardDefinition({
    name: 'Autocomplete',
    description:
      'Takes one of many options, found by typing. Give it all the options, or else search and results.',
    props: {
      ...optionProps(),
      search: prop.action({
        description: 'Fired when typing rests. Answer by writing to the path of results.',
        schema: {type: 'object', properties: {query: {type: 'string'}}, required: ['query']},
      }),
      results: prop.value(
        {type: 'object', properties: {query: {type: 'string'}, options: {type: 'array'}}},
        {description: 'Bind it. Write {query, options} there, with the query exactly as it came.'},
      ),
      ...mixins(),
    },
    spellings: optionSpellings(),
  });
}

function dateRange() {
  const day = {required: 'expected', description: 'YYYY-MM-DD.'} as const;
  const named = {
    type: 'string',
    enum: [
      'today',
      'yesterday',
      'last7Days',
      'last30Days',
      'next7Days',
      'next30Days',
      'thisMonth',
      'lastMonth',
      'thisQuarter',
      'lastQuarter',
      'thisYear',
      'lastYear',
    ],
  } as const;
  const stated = {
    type: 'object',
    properties: {label: {type: 'string'}, start: {type: 'string'}, end: {type: 'string'}},
    required: ['label', 'start', 'end'],
  } as const;
  return standardDefinition({
    name: 'DateRange',
    description: 'Takes a first and a last day in one field. Both belong to the range.',
    validate: validateDateRange,
    props: {
      label: prop.value(text, {required: 'expected'}),
      start: prop.model(text, day),
      end: prop.model(text, day),
      min: prop.value(text, {description: 'The earliest day allowed.'}),
      max: prop.value(text, {description: 'The latest day allowed.'}),
      presets: prop.literal(
        {type: 'array', items: {anyOf: [named, stated]}, default: []},
        {description: 'Ranges that one click picks.'},
      ),
      ...mixins(),
    },
  });
}

function fileUpload() {
  const file = {
    type: 'object',
    properties: {
      fileId: {type: 'string'},
      fileName: {type: 'string'},
      fileSize: {type: 'integer'},
      mimeType: {type: 'string'},
      inlineData: {type: 'string'},
    },
    required: ['fileId'],
  } as const;
  return standardDefinition({
    name: 'FileUpload',
    description: 'Takes files, which the app uploads. The agent gets a reference to each.',
    props: {
      label: prop.value(text, {description: 'The prompt in the drop zone.'}),
      value: prop.model(
        {type: 'array', items: file, default: [], maxLength: longestInlineData},
        {required: true, description: 'Bind it. It lists the files that have been uploaded.'},
      ),
      accept: prop.value(text, {description: 'Media types or extensions: "image/*, .pdf".'}),
      maxSize: prop.value(
        {type: 'number', minimum: 0, default: 100_000_000},
        {description: 'Of each file, in bytes.'},
      ),
      multiple: prop.literal({type: 'boolean', default: false}),
      action: prop.action({
        notifies: true,
        description: 'Fired after each upload and each removal.',
      }),
      ...mixins(),
    },
  });
}

import {prop} from '../catalog/prop';
import {validateChoices, validateDateTime, validateRange, validateText} from './input-rules';
import {standardDefinition} from './standard-definition';

const text = {type: 'string', default: ''} as const;
const flag = prop.literal({type: 'boolean', default: false});
const label = prop.value(text);
const expectedLabel = prop.value(text, {required: 'expected'});
const mixins = {checks: prop.checks(), accessibility: prop.accessibility()};
const fieldVariants = ['shortText', 'longText', 'number', 'obscured'] as const;
const fieldVariantWithoutDate = {schema: {type: 'string', enum: fieldVariants}} as const;

export const Button = standardDefinition({
  name: 'Button',
  description: 'Fires an action when clicked. Its child is its label, usually a Text.',
  props: {
    child: prop.child({required: 'expected'}),
    variant: prop.literal({
      type: 'string',
      enum: ['default', 'primary', 'borderless'],
      default: 'default',
    }),
    action: prop.action({required: 'expected', submits: read => read('variant') === 'primary'}),
    ...mixins,
  },
  spellings: {
    'v0.8': {
      props: {
        variant: {
          name: 'primary',
          schema: {type: 'boolean'},
          values: [
            [true, 'primary'],
            [false, 'default'],
          ],
        },
      },
    },
  },
});

export const TextField = standardDefinition({
  name: 'TextField',
  description: 'Takes typed text.',
  validate: validateText,
  props: {
    label: expectedLabel,
    value: prop.model(text, {secret: literals => literals['variant'] === 'obscured'}),
    variant: prop.literal({type: 'string', enum: [...fieldVariants, 'date'], default: 'shortText'}),
    placeholder: prop.value(text),
    validationRegexp: prop.literal(text, {description: 'A pattern that the text must match.'}),
    ...mixins,
  },
  spellings: {
    'v0.8': {props: {value: {name: 'text'}, variant: {name: 'textFieldType'}, placeholder: false}},
    'v0.9': {props: {variant: fieldVariantWithoutDate, placeholder: false}},
    'v1.0': {
      props: {
        value: {required: 'expected'},
        variant: fieldVariantWithoutDate,
        validationRegexp: false,
      },
    },
  },
});

export const CheckBox = standardDefinition({
  name: 'CheckBox',
  description: 'Takes a yes or a no.',
  props: {
    label: expectedLabel,
    value: prop.model({type: 'boolean', default: false}, {required: 'expected'}),
    ...mixins,
  },
});

export const DateTimeInput = standardDefinition({
  name: 'DateTimeInput',
  description: 'Takes a date, a time or both, as ISO 8601 text.',
  validate: validateDateTime,
  props: {
    label,
    value: prop.model(text, {required: 'expected'}),
    enableDate: flag,
    enableTime: flag,
    min: prop.value(text, {description: 'The earliest value allowed.'}),
    max: prop.value(text, {description: 'The latest value allowed.'}),
    ...mixins,
  },
  spellings: {'v0.8': {props: {label: false, min: false, max: false}}},
});

export const ChoicePicker = standardDefinition({
  name: 'ChoicePicker',
  description: 'Takes one or several of a set of options. The value is a list of those chosen.',
  validate: validateChoices,
  props: {
    label,
    options: prop.list(
      {label: expectedLabel, value: prop.literal(text, {required: true})},
      {required: true},
    ),
    value: prop.model(
      {type: 'array', items: {type: 'string'}, default: []},
      {required: 'expected'},
    ),
    variant: prop.literal({
      type: 'string',
      enum: ['mutuallyExclusive', 'multipleSelection'],
      default: 'mutuallyExclusive',
    }),
    maxAllowedSelections: prop.literal({type: 'integer', minimum: 1}),
    displayStyle: prop.literal({type: 'string', enum: ['checkbox', 'chips'], default: 'checkbox'}),
    filterable: flag,
    ...mixins,
  },
  spellings: {
    'v0.8': {
      name: 'MultipleChoice',
      props: {
        label: false,
        value: {name: 'selections'},
        variant: false,
        displayStyle: {name: 'variant'},
      },
      implied: {variant: 'multipleSelection'},
    },
    'v0.9': {props: {maxAllowedSelections: false}},
    'v1.0': {props: {maxAllowedSelections: false}},
  },
});

export const Slider = standardDefinition({
  name: 'Slider',
  description: 'Takes a number within a range.',
  validate: validateRange,
  props: {
    label,
    value: prop.model({type: 'number'}, {required: 'expected'}),
    min: prop.literal({type: 'number', default: 0}),
    max: prop.literal({type: 'number', default: 100}, {required: 'expected'}),
    steps: prop.literal(
      {type: 'integer', minimum: 1},
      {description: 'Divides the range into this many equal steps.'},
    ),
    ...mixins,
  },
  spellings: {
    'v0.8': {
      props: {min: {name: 'minValue'}, max: {name: 'maxValue', required: false}, steps: false},
    },
    'v0.9': {props: {steps: false}},
  },
});

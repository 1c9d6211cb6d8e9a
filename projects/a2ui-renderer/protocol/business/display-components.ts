import {standardDefinition} from '../basic/standard-definition';
import type {ComponentDefinition} from '../catalog/component-definition';
import {prop, type A2uiAccessibility, type A2uiChild, type Prop} from '../catalog/prop';
import {currencyCode} from '../dashboard/currency-code';

type Tone = 'info' | 'success' | 'warning' | 'error';
type Text = Prop<'value', string>;

type AlertProps = {
  text: Text;
  title: Text;
  tone: Prop<'value', Tone>;
  child: Prop<'child', A2uiChild | undefined>;
};

type BadgeProps = {text: Text; tone: Prop<'value', Tone | 'neutral'>};

type ProgressProps = {
  label: Text;
  value: Prop<'value', number | undefined>;
  max: Prop<'value', number>;
  tone: Prop<'value', Tone | 'neutral'>;
  accessibility: Prop<'accessibility', A2uiAccessibility>;
};

type MetricProps = {
  label: Text;
  value: Prop<'value', unknown>;
  format: Prop<'literal', 'number' | 'currency' | 'percent' | undefined>;
  currency: Prop<'value', string | undefined>;
  change: Prop<'value', number | undefined>;
  changeLabel: Text;
  goodDirection: Prop<'value', 'up' | 'down' | 'none'>;
  caption: Text;
};

const text = {type: 'string', default: ''} as const;
const tone = {
  type: 'string',
  enum: ['neutral', 'info', 'success', 'warning', 'error'],
  default: 'neutral',
} as const;

/** Defines Alert. */
export function alert(): ComponentDefinition<AlertProps> {
  return standardDefinition({
    name: 'Alert',
    description: 'A banner with a message. It takes no space while it has no text and no title.',
    props: {
      text: prop.value(text, {required: 'expected'}),
      title: prop.value(text),
      tone: prop.value({
        type: 'string',
        enum: ['info', 'success', 'warning', 'error'],
        default: 'info',
      }),
      child: prop.child({description: 'Goes under the text, such as a Button.'}),
    },
  });
}

/** Defines Badge. */
export function badge(): ComponentDefinition<BadgeProps> {
  return standardDefinition({
    name: 'Badge',
    description: 'A status in a word or two.',
    props: {text: prop.value(text, {required: 'expected'}), tone: prop.value(tone)},
  });
}

/** Defines Progress. */
export function progress(): ComponentDefinition<ProgressProps> {
  return standardDefinition({
    name: 'Progress',
    description: 'A bar for how far something has come. Without a value, it shows work under way.',
    props: {
      label: prop.value(text),
      value: prop.value({type: 'number', minimum: 0}),
      max: prop.value({type: 'number', minimum: 0, default: 100}),
      tone: prop.value(tone),
      accessibility: prop.accessibility(),
    },
  });
}

/** Defines Metric. */
export function metric(): ComponentDefinition<MetricProps> {
  return standardDefinition({
    name: 'Metric',
    description: 'A tile with one figure and its change. Put several in a Grid.',
    props: {
      label: prop.value(text, {required: 'expected'}),
      value: prop.value({anyOf: [{type: 'number'}, {type: 'string'}]}, {required: 'expected'}),
      format: prop.literal(
        {type: 'string', enum: ['number', 'currency', 'percent']},
        {description: 'A percent is a fraction: 0.15 is 15%.'},
      ),
      currency: prop.value(currencyCode),
      change: prop.value({type: 'number'}, {description: 'A fraction: -0.05 is a fall of 5%.'}),
      changeLabel: prop.value(text, {description: 'Such as "from last month".'}),
      goodDirection: prop.value(
        {type: 'string', enum: ['up', 'down', 'none'], default: 'up'},
        {description: 'Colours the change. Use "down" for a cost or a delay.'},
      ),
      caption: prop.value(text),
    },
  });
}

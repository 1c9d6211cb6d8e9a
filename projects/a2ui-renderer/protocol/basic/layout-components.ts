import {prop} from '../catalog/prop';
import {standardDefinition} from './standard-definition';

const distributions = [
  'start',
  'center',
  'end',
  'spaceBetween',
  'spaceAround',
  'spaceEvenly',
] as const;
const justify = prop.literal(
  {type: 'string', enum: [...distributions, 'stretch'], default: 'start'},
  {description: 'Places the children along the main axis.'},
);
const align = prop.literal(
  {type: 'string', enum: ['start', 'center', 'end', 'stretch']},
  {description: 'Places the children across the main axis.'},
);
const flexSpellings = {
  'v0.8': {
    props: {
      justify: {name: 'distribution', schema: {type: 'string', enum: distributions}},
      align: {name: 'alignment'},
    },
  },
} as const;
const someTabs = {props: {tabs: {schema: {minItems: 1}}}};
const child = prop.child({required: true});
const rows = prop.children({required: true, virtual: true});

export const Row = standardDefinition({
  name: 'Row',
  description: 'Lays out its children side by side. Their weights share the width.',
  props: {children: prop.children({required: true}), justify, align},
  spellings: flexSpellings,
});

export const Column = standardDefinition({
  name: 'Column',
  description: 'Lays out its children from top to bottom.',
  props: {children: rows, justify, align},
  spellings: flexSpellings,
});

export const List = standardDefinition({
  name: 'List',
  description: 'Shows its children as a list that scrolls.',
  props: {
    children: rows,
    direction: prop.literal({
      type: 'string',
      enum: ['vertical', 'horizontal'],
      default: 'vertical',
    }),
    align,
    listStyle: prop.literal({
      type: 'string',
      enum: ['ordered', 'unordered', 'none'],
      default: 'none',
    }),
    accessibility: prop.accessibility(),
  },
  spellings: {
    'v0.8': {props: {align: {name: 'alignment'}, listStyle: false}},
    'v1.0': {props: {listStyle: false}},
  },
});

export const Card = standardDefinition({
  name: 'Card',
  description: 'Frames one child. Use a Column for several.',
  props: {child},
});

export const Tabs = standardDefinition({
  name: 'Tabs',
  description: 'Shows one of several children, chosen by its title.',
  props: {
    tabs: prop.list(
      {title: prop.value({type: 'string', default: ''}, {required: 'expected'}), child},
      {required: true},
    ),
    accessibility: prop.accessibility(),
  },
  spellings: {'v0.8': {props: {tabs: {name: 'tabItems'}}}, 'v0.9': someTabs, 'v1.0': someTabs},
});

export const Modal = standardDefinition({
  name: 'Modal',
  description: 'Shows a trigger that opens its content in a dialog.',
  props: {
    trigger: prop.child({required: 'expected'}),
    content: child,
    accessibility: prop.accessibility(),
  },
  spellings: {
    'v0.8': {props: {trigger: {name: 'entryPointChild'}, content: {name: 'contentChild'}}},
  },
});

export const Divider = standardDefinition({
  name: 'Divider',
  description: 'Draws a line between its neighbours.',
  props: {
    axis: prop.literal({type: 'string', enum: ['horizontal', 'vertical'], default: 'horizontal'}),
  },
});

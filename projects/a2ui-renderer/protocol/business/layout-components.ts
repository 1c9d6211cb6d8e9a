import {standardDefinition} from '../basic/standard-definition';
import type {ComponentDefinition} from '../catalog/component-definition';
import {disabledProp} from '../catalog/disabled-prop';
import {prop, type A2uiAccessibility, type A2uiChild, type Prop} from '../catalog/prop';

type Child = Prop<'child', A2uiChild | undefined>;
type Section = {readonly title: string; readonly child: A2uiChild | undefined};

type GridProps = {
  children: Prop<'children', readonly A2uiChild[]>;
  minTileWidth: Prop<'literal', number>;
  maxColumns: Prop<'literal', number | undefined>;
  disabled: typeof disabledProp;
};

type StepperProps = {
  steps: Prop<'list', readonly Section[]>;
  step: Prop<'model', number>;
  finish: Child;
  disabled: typeof disabledProp;
  accessibility: Prop<'accessibility', A2uiAccessibility>;
};

type AccordionProps = {
  sections: Prop<'list', readonly (Section & {readonly summary: string; readonly open: boolean})[]>;
  multiple: Prop<'literal', boolean>;
  disabled: typeof disabledProp;
};

type IfProps = {condition: Prop<'value', boolean>; child: Child; otherwise: Child};

const text = {type: 'string', default: ''} as const;
const flag = {type: 'boolean', default: false} as const;

/** Defines Grid. */
export function grid(): ComponentDefinition<GridProps> {
  return standardDefinition({
    name: 'Grid',
    description: 'Lays out its children as equal tiles, in as many columns as fit.',
    props: {
      children: prop.children({required: true}),
      minTileWidth: prop.literal(
        {type: 'integer', minimum: 40, maximum: 2000, default: 140},
        {description: 'In pixels.'},
      ),
      maxColumns: prop.literal({type: 'integer', minimum: 1, maximum: 24}),
      disabled: disabledProp,
    },
  });
}

/** Defines Stepper. */
export function stepper(): ComponentDefinition<StepperProps> {
  return standardDefinition({
    name: 'Stepper',
    description:
      "Shows a form one step at a time. It has its own Back and Next, which sends nothing and waits until the step's fields are valid.",
    props: {
      steps: prop.list(
        {title: prop.value(text, {required: 'expected'}), child: prop.child({required: true})},
        {required: true},
      ),
      step: prop.model(
        {type: 'integer', minimum: 0, default: 0},
        {description: 'The open step, from 0.'},
      ),
      finish: prop.child({description: 'A Button that takes the place of Next on the last step.'}),
      disabled: disabledProp,
      accessibility: prop.accessibility(),
    },
  });
}

/** Defines Accordion. */
export function accordion(): ComponentDefinition<AccordionProps> {
  return standardDefinition({
    name: 'Accordion',
    description: 'Sections that the user opens and closes.',
    props: {
      sections: prop.list(
        {
          title: prop.value(text, {required: 'expected'}),
          summary: prop.value(text),
          child: prop.child({required: true}),
          open: prop.literal(flag, {description: 'Whether it starts open.'}),
        },
        {required: true},
      ),
      multiple: prop.literal(flag, {description: 'Lets several be open at once.'}),
      disabled: disabledProp,
    },
  });
}

/** Defines If. */
export function conditional(): ComponentDefinition<IfProps> {
  return standardDefinition({
    name: 'If',
    description:
      'Shows its child while a condition is true. The checks of a hidden field do not count.',
    props: {
      condition: prop.value(flag, {required: true}),
      child: prop.child({required: true}),
      otherwise: prop.child({description: 'Shown while the condition is false.'}),
    },
    hides: (id, read) =>
      (read(read('condition') ? 'child' : 'otherwise') as A2uiChild | undefined)?.id !== id,
  });
}

import {basicComponents} from '../basic/basic-catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import {disabledProp} from '../catalog/disabled-prop';
import type {Prop, Props} from '../catalog/prop';

type Basic = typeof basicComponents;
type With<Name extends keyof Basic, More extends Props> = ComponentDefinition<
  Basic[Name]['props'] & More
>;
type Disabled = {disabled: typeof disabledProp};
type Confirm = {confirm: Prop<'value', string> & {readonly role: 'confirm'}};
type Container = 'Row' | 'Column' | 'List' | 'Card' | 'Tabs' | 'Modal';
type Input = 'TextField' | 'CheckBox' | 'DateTimeInput' | 'ChoicePicker' | 'Slider';

type Extended = {[Name in Container | Input]: With<Name, Disabled>} & {
  Button: With<'Button', Disabled & Confirm>;
};

/** The standard components to which the business catalog adds `disabled` or `confirm`. */
export function extendedComponents(): Extended {
  const basic = basicComponents;
  const disabled = disabledProp;
  const confirm: Confirm['confirm'] = {
    kind: 'value',
    schema: {type: 'string', default: ''},
    description: 'A question that the user must confirm before the action goes.',
    role: 'confirm',
  };
  return {
    Row: extend(basic.Row, {disabled}),
    Column: extend(basic.Column, {
      disabled: {
        ...disabled,
        description: `${disabled.description} On the root, it locks the surface: do so once a form is submitted.`,
      },
    }),
    List: extend(basic.List, {disabled}),
    Card: extend(basic.Card, {disabled}),
    Tabs: extend(basic.Tabs, {disabled}),
    Modal: extend(basic.Modal, {disabled}),
    Button: {
      ...extend(basic.Button, {disabled, confirm}),
      // A team's own Button has no dialog of ours, and must still ask.
      ask: async question => globalThis.confirm(question()),
    },
    TextField: extend(basic.TextField, {disabled}),
    CheckBox: extend(basic.CheckBox, {disabled}),
    DateTimeInput: extend(basic.DateTimeInput, {disabled}),
    ChoicePicker: extend(basic.ChoicePicker, {disabled}),
    Slider: extend(basic.Slider, {disabled}),
  };
}

function extend<P extends Props, More extends Props>(
  definition: ComponentDefinition<P>,
  more: More,
): ComponentDefinition<P & More> {
  return {...definition, props: {...definition.props, ...more}} as ComponentDefinition<P & More>;
}

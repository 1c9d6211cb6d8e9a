import type {Prop} from './prop';

/**
 * The property `disabled`, for a definition's `props`. The class needs no member for it: it sets
 * `A2uiNode.readOnly` for the component and all that it holds.
 */
export const disabledProp: Prop<'value', boolean> & {readonly role: 'disabled'} = {
  kind: 'value',
  schema: {type: 'boolean', default: false},
  description: 'Turns it off, with all that it holds.',
  role: 'disabled',
};

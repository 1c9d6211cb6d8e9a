import {screen} from '@testing-library/dom';
import {surface} from './messages';
import {renderSurface, type RenderOptions} from './render-surface';
import {settle} from './user';

/** A check that passes while the value at `/value` is not empty. */
export const requiredCheck = {
  condition: {call: 'required', args: {value: {path: '/value'}}},
  message: 'Fill this in',
};

/** What `sentValue` gives where the action did not go. */
export const held = Symbol('held');

/**
 * Renders an input, with the id `input`, that is bound to `/value`, above a button named "Send".
 * `sentValue` tells what the agent would get, and moves no focus unless the action is held.
 */
export async function renderInput(input: object, value?: unknown, options?: RenderOptions) {
  const action = {event: {name: 'send', context: {value: {path: '/value'}}}};
  const components = [
    {id: 'root', component: 'Column', children: ['input', 'send']},
    {id: 'input', value: {path: '/value'}, ...input},
    {id: 'send', component: 'Button', child: 'send-label', action},
    {id: 'send-label', component: 'Text', text: 'Send'},
  ];
  const rendered = await renderSurface(
    surface(components, value === undefined ? {} : {value}),
    options,
  );

  async function sentValue(): Promise<unknown> {
    const count = rendered.agent.actions().length;
    screen.getByText('Send').click();
    await settle();
    const sent = rendered.agent.actions()[count];
    return sent ? sent.context['value'] : held;
  }
  return {...rendered, sentValue};
}

import {LOCALE_ID} from '@angular/core';
import {screen, waitFor} from '@testing-library/dom';
import {businessCatalog} from 'a2ui-renderer/business';
import {surface} from '../../tests/test-support/messages';
import {held} from '../../tests/test-support/render-input';
import {renderSurface, type RenderOptions} from '../../tests/test-support/render-surface';
import {settle} from '../../tests/test-support/user';

export {held};

/** A button named "Send", with the id `send`, whose action carries `/form`. */
export const sendButton = [
  {
    id: 'send',
    component: 'Button',
    child: 'send-label',
    action: {event: {name: 'send', context: {form: {path: '/form'}}}},
  },
  {id: 'send-label', component: 'Text', text: 'Send'},
];

/** A check that passes while the value at a path is not empty. */
export const required = (path = '/form/value') => ({
  condition: {call: 'required', args: {value: {path}}},
  message: 'Fill this in',
});

/** Renders an input of the business catalog above "Send". `sent` tells what the agent gets of `/form`. */
export async function renderField(
  input: object,
  form: object = {},
  {
    locale = 'en-US',
    data = {},
    others = [],
    ...options
  }: RenderOptions & {locale?: string; data?: object; others?: object[]} = {},
) {
  const components = [
    {id: 'root', component: 'Column', children: ['input', 'send']},
    JSON.parse(JSON.stringify({id: 'input', label: 'Field', ...input})),
    ...sendButton,
    ...others,
  ];
  const catalog = options.catalog ?? businessCatalog;
  const rendered = await renderSurface(surface(components, {form, ...data}, catalog.id), {
    ...options,
    catalog,
    providers: [{provide: LOCALE_ID, useValue: locale}, ...(options.providers ?? [])],
  });
  const sends = () => rendered.agent.actions().filter(({name}) => name === 'send');

  async function sent(): Promise<unknown> {
    const count = sends().length;
    screen.getByText('Send').click();
    await settle();
    return sends()[count]?.context['form'] ?? held;
  }
  async function reload(): Promise<void> {
    rendered.ui.restore(JSON.parse(JSON.stringify(rendered.ui.snapshot())));
    await settle();
  }
  const messages = async () => (await rendered.getSurface()).getCheckMessages();
  return {...rendered, sent, reload, messages};
}

/** Resolves once a condition holds, and what follows from it has rendered. */
export async function until(holds: () => unknown): Promise<void> {
  await waitFor(async () => (await holds()) || Promise.reject(new Error(`Never held: ${holds}`)));
  await settle();
}

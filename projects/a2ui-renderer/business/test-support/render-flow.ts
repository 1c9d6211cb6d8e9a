import {businessCatalog} from 'a2ui-renderer/business';
import {surface} from '../../tests/test-support/messages';
import {renderSurface, type RenderOptions} from '../../tests/test-support/render-surface';

export const at = (path: string) => ({path});
export const call = (name: string, args: object) => ({call: name, args});
export const text = (id: string, value: unknown = id) => ({id, component: 'Text', text: value});

export function column(id: string, children: unknown, more = {}) {
  return {id, component: 'Column', children, ...more};
}

/** A TextField that is labelled with its id, and bound to the key of that name. */
export function textField(id: string, more = {}) {
  return {id, component: 'TextField', label: id, value: at(`/${id}`), ...more};
}

export function requiredField(id: string, more = {}) {
  const condition = call('required', {value: at(`/${id}`)});
  return textField(id, {checks: [{condition, message: `Enter ${id}`}], ...more});
}

/** A Button that is labelled with its id. By default it sends the whole model. */
export function button(id: string, more = {}) {
  const action = {event: {name: id, context: {all: at('/')}}};
  return [{id, component: 'Button', child: `${id}Text`, action, ...more}, text(`${id}Text`, id)];
}

export function localButton(id: string, name: string, args: object) {
  return button(id, {action: {functionCall: call(name, args)}});
}

/** Shows components with the business catalog. */
export async function renderFlow(list: object[], data?: object, options: RenderOptions = {}) {
  const messages = surface(list.flat(), data, businessCatalog.id);
  const rendered = await renderSurface(messages, {catalog: businessCatalog, ...options});
  const {ui, fixture} = rendered;
  return {
    ...rendered,
    page: await rendered.getSurface(),
    model: () => ui.surfaces()[0].data() as Record<string, unknown>,
    async reload() {
      ui.restore(JSON.parse(JSON.stringify(ui.snapshot())));
      await fixture.whenStable();
    },
  };
}

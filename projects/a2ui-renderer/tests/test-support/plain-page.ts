import {plainCatalog} from './plain-catalog';
import {renderSurface, type RenderOptions} from './render-surface';

/** Renders with the plain catalog, and reads and works the page as a user would. */
export async function renderPlain(messages: unknown, options: RenderOptions = {}) {
  return asPage(await renderSurface(messages, {catalog: plainCatalog, ...options}));
}

export function asPage(rendered: Awaited<ReturnType<typeof renderSurface>>) {
  const {element, fixture, errors, agent} = rendered;
  const fields = () => [...element.querySelectorAll('input')];
  return {
    ...rendered,
    fields,
    texts: () => [...element.querySelectorAll('plain-text')].map(text => text.textContent),
    values: () => fields().map(field => field.value),
    placeholders: () => element.querySelectorAll('a2ui-placeholder').length,
    messages: () => errors.map(error => error.message),
    async type(index: number, text: string) {
      const field = fields()[index];
      field.focus();
      field.value = text;
      field.dispatchEvent(new Event('input'));
      await fixture.whenStable();
    },
    /** Clicks a button, and gives the context of the last action. */
    async click(index = 0): Promise<unknown> {
      element.querySelectorAll('button')[index].click();
      await fixture.whenStable();
      return agent.actions().at(-1)?.context;
    },
  };
}

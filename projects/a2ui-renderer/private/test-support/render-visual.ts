import {within} from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import {defineCatalog} from 'a2ui-renderer';
import {chartComponent} from 'a2ui-renderer/charts';
import {googleMapComponent} from 'a2ui-renderer/maps';
import {materialCatalog} from 'a2ui-renderer/material';
import {dashboardCatalog, rizzchartsCatalog} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';
import {violationsIn} from '../../tests/test-support/axe';
import {surface} from '../../tests/test-support/messages';
import {renderSurface, type RenderOptions} from '../../tests/test-support/render-surface';

const catalog = defineCatalog({
  id: dashboardCatalog.id,
  aliases: [rizzchartsCatalog.id],
  extends: materialCatalog,
  components: [chartComponent, googleMapComponent, tableComponent],
});

export const pickAction = {event: {name: 'picked'}};

/** Renders messages with the dashboard's catalog, 800 pixels wide. */
export async function renderDashboard(messages: object[], options?: RenderOptions) {
  const rendered = await renderSurface(messages, {catalog, ...options});
  const {element, fixture} = rendered;

  /** Waits for rendering, and for the frame in which a new size is observed. */
  async function settle() {
    await fixture.whenStable();
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    await fixture.whenStable();
  }

  async function resize(width: number) {
    Object.assign(element.style, {display: 'block', width: `${width}px`});
    await settle();
  }

  await resize(800);
  const screen = within(element);
  return {
    ...rendered,
    screen,
    settle,
    resize,
    async click(name: string | RegExp, role = 'button') {
      await userEvent.click(screen.getByRole(role, {name}));
      await settle();
    },
    async press(keys: string) {
      await userEvent.keyboard(keys);
      await settle();
    },
    texts: (selector: string) => [...element.querySelectorAll(selector)].map(textOf),
    contexts: () => rendered.agent.actions().map(({context}) => context as unknown),
    violations: () => violationsIn(element),
    /** Replaces every surface with its own snapshot, as a reload does. */
    async reload() {
      rendered.ui.restore(JSON.parse(JSON.stringify(rendered.ui.snapshot())));
      await settle();
    },
  };
}

/** Renders one component as the root, with `items` as the data at `/items`. */
export function renderVisual(root: object, items: unknown, options?: RenderOptions) {
  return renderDashboard(visualMessages([{id: 'root', ...root}], items), options);
}

export function visualMessages(definitions: object[], items: unknown) {
  return surface(definitions, {items}, dashboardCatalog.id);
}

function textOf(element: Element) {
  return element.textContent.replace(/\s+/g, ' ').trim();
}

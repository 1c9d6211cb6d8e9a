import {expect, type Locator, type Page} from '@playwright/test';
import {test as base} from './dashboard';

export const examples = [
  'Order form',
  'Checks and functions',
  'Insurance claim',
  'Checkout',
  'Product page',
  'Long list',
  'Charts',
  'Map and table',
  'Raw model output',
] as const;

/** The playground as a user meets it. */
export class Playground {
  readonly source;
  readonly preview;
  readonly inspector;
  readonly problems;

  constructor(readonly page: Page) {
    this.source = page.getByRole('textbox', {name: 'Stream'});
    this.preview = page.getByRole('region', {name: 'Preview'});
    this.inspector = page.getByRole('region', {name: 'Inspector'});
    this.problems = this.inspector.locator('rizz-problem-list').getByRole('listitem');
  }

  /** The text that is selected in the editor. */
  selection() {
    return this.source.evaluate((box: HTMLTextAreaElement) =>
      box.value.slice(box.selectionStart, box.selectionEnd),
    );
  }

  /** Picks from the menu of examples and streams. */
  async pick(name: string) {
    await this.page.getByRole('button', {name: /^Example/}).click();
    await this.page.getByRole('menuitem', {name}).click();
    await expect(this.page.getByRole('menu')).toBeHidden();
  }

  async choose(example: (typeof examples)[number]) {
    await this.pick(example);
    await expect(this.preview.getByRole('button').first()).toBeVisible();
    await expect(this.preview.locator('a2ui-placeholder')).toHaveCount(0);
  }

  /** Opens one of the inspector's tabs, and gives its panel. */
  async inspect(name: string) {
    await this.inspector.getByRole('tab', {name}).click();
    return this.inspector.getByRole('tabpanel', {name});
  }

  find(role: Parameters<Locator['getByRole']>[0], name: string | RegExp) {
    return this.preview.getByRole(role, {name, exact: true});
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab once, and expects the focus to land on an element. */
  async tabTo(target: Locator) {
    await this.press('Tab');
    await expect(target).toBeFocused();
  }
}

/** The v0.9 messages for a surface. One component must have the id `root`. */
export function messagesFor(...components: object[]) {
  const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';
  return [
    {version: 'v0.9', createSurface: {surfaceId: 's', catalogId}},
    {version: 'v0.9', updateComponents: {surfaceId: 's', components}},
  ];
}

/** Starts each test in the playground, on its first example. */
export const test = base.extend<{playground: Playground}>({
  playground: async ({app: {page}}, use) => {
    await page.goto('/playground');
    await expect(page.locator('a2ui-slider')).toBeVisible();
    await expect(page.locator('a2ui-placeholder')).toHaveCount(0);
    await use(new Playground(page));
  },
});

import {expect, type Locator, type Page} from '@playwright/test';
import {test, type Playground} from './test-support/playground';

const photo = {name: 'floor.png', mimeType: 'image/png', buffer: Buffer.from('generated')};

/** Presses Tab until the focus is on an element. */
async function reach(page: Page, target: Locator) {
  const isFocused = () => target.evaluate(element => element === document.activeElement);
  for (let presses = 0; presses < 25 && !(await isFocused()); presses++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

/** Goes through the claim by keyboard alone, and calls `look` at each stage. */
async function fileClaim(p: Playground, look: (stage: string) => Promise<void>) {
  const {page, preview} = p;
  const use = async (target: Locator, key = 'Enter') => {
    await reach(page, target);
    await p.press(key);
  };
  const type = async (target: Locator, text: string) => {
    await reach(page, target);
    await p.press('ControlOrMeta+a');
    await page.keyboard.type(text);
  };
  const next = p.find('button', 'Next');
  const step = preview.locator('[aria-current=step]');
  const policy = p.find('combobox', 'Policy');

  await p.find('button', 'Incident').focus();
  await use(next);
  await expect(policy).toBeFocused();
  await expect(policy).toHaveAccessibleDescription('Choose a policy.');
  await page.keyboard.type('14993');
  await expect(page.getByRole('option')).toHaveText(['P-14993 Hillside Bakery']);
  await p.press('ArrowDown', 'Enter');
  await expect(policy).toHaveValue('P-14993 Hillside Bakery');
  await type(p.find('textbox', 'When it happened'), '3/1/2024 - 3/5/2024');
  await look('incident');
  await use(next);

  await expect(step).toHaveAccessibleName('Damage');
  await expect(preview.getByText('Total $1,158.78')).toBeVisible();
  await use(p.find('button', 'Remove Shelving'));
  await expect(preview.getByText('Total $778.80')).toBeVisible();
  await use(p.find('button', 'Add item'));
  // The new row is empty, and holds Next.
  await use(next);
  await expect(p.find('textbox', 'Item, row 2')).toBeFocused();
  await page.keyboard.type('Rug');
  await type(p.find('textbox', 'Quantity, row 2'), '3');
  await type(p.find('textbox', 'Price, row 2'), '0.10');
  await expect(preview.getByText('Total $779.10')).toBeVisible();
  await type(p.find('textbox', 'Refunded by others'), '100.05');
  const chooser = page.waitForEvent('filechooser');
  await use(preview.getByLabel('Photo of the damage'), 'Space');
  await (await chooser).setFiles(photo);
  await expect(p.find('button', 'Remove floor.png')).toBeVisible();
  await look('damage');
  await use(next);

  await expect(preview.locator('a2ui-metric')).toHaveText([/\$779\.10/, /\$679\.05/]);
  await use(p.find('checkbox', 'These details are true'), 'Space');
  const submit = async (stage?: string) => {
    await use(p.find('button', 'Submit claim'));
    const dialog = page.getByRole('alertdialog', {name: /^Submit this claim\?/});
    await expect(dialog.getByRole('button', {name: 'Cancel'})).toBeFocused();
    if (stage) await look(stage);
    await use(dialog.getByRole('button', {name: 'Submit claim'}));
    await expect(dialog).toBeHidden();
  };
  await submit('question');

  const invoice = p.find('textbox', 'Invoice number');
  await expect(invoice).toBeFocused();
  await expect(invoice).toHaveAccessibleDescription('This invoice has been claimed before.');
  await look('refused');
  await type(invoice, 'INV-2002');
  await use(next);
  await submit();
  await expect(preview.locator('a2ui-alert')).toContainText('filed under policy P-14993');
  await expect(p.find('button', 'Submit claim')).toBeDisabled();
  await expect(p.find('checkbox', 'These details are true')).toBeDisabled();
  await look('created');
}

for (const [colorScheme, width, version, isRightToLeft] of [
  ['light', 1440, 'v0.9', false],
  ['dark', 360, 'v1.0', true],
] as const) {
  test.describe(`${colorScheme}, ${width} pixels wide`, () => {
    test.use({colorScheme, viewport: {width, height: 900}});

    test(`a claim is filed by keyboard in ${version}`, async ({app, playground: p}) => {
      await p.choose('Insurance claim');
      await app.page.getByRole('radio', {name: version}).click();
      if (isRightToLeft) await app.page.getByRole('switch', {name: 'Right to left'}).click();

      // An open dialog hides the page from assistive technology.
      const preview = app.page.getByRole('region', {name: 'Preview', includeHidden: true});
      await fileClaim(p, async stage => {
        await app.expectAccessible();
        expect(await preview.evaluate(box => box.scrollWidth - box.clientWidth)).toBe(0);
        await app.page.screenshot({path: test.info().outputPath(`${stage}.png`)});
      });

      await p.find('button', 'Submit claim').press('Enter');
      await expect(app.page.getByRole('alertdialog')).toBeHidden();
      await expect(p.inspector.getByRole('tab').last()).toHaveText('Errors');
    });
  });
}

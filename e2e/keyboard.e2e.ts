// Real key presses on every component. Each Tab must land on the next control, so these tests also
// show that Text, Icon, Row, Column, Card and Divider take no focus and keep the reading order.
import {expect} from '@playwright/test';
import {messagesFor, test} from './test-support/playground';

test.use({contextOptions: {reducedMotion: 'no-preference'}});

test('TextField, DateTimeInput, ChoicePicker, Slider, CheckBox and Button', async ({
  page,
  playground: p,
}) => {
  await p.preview.focus();
  await p.tabTo(p.find('textbox', 'Store'));
  await page.keyboard.type('Quay');

  await p.tabTo(p.find('textbox', 'Deliver on'));
  await p.tabTo(p.find('button', 'Open calendar'));
  await p.press('Enter');
  await expect(page.getByRole('button', {name: 'March 15, 2027'})).toBeFocused();
  await p.press('ArrowDown');
  await expect(page.getByRole('button', {name: 'March 22, 2027'})).toBeFocused();
  // Material's calendar cannot close until it has finished opening.
  await page.locator('mat-datepicker-content').evaluate(async calendar => {
    await Promise.all(calendar.getAnimations().map(animation => animation.finished));
    await new Promise(requestAnimationFrame);
  });
  await p.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(p.find('button', 'Open calendar')).toBeFocused();

  await p.tabTo(p.find('radio', 'Standard'));
  await p.press('ArrowDown');
  await p.tabTo(p.find('option', 'Apparel'));
  await p.press('ArrowRight', 'Space');
  await p.tabTo(p.find('slider', 'Pallets'));
  await p.press('End', 'ArrowLeft');
  await p.tabTo(p.find('checkbox', 'Notify the store'));
  await p.press('Space');
  await p.tabTo(p.find('button', 'Cancel'));
  await p.tabTo(p.find('button', 'Place order'));
  await p.press('Enter');

  const sent = await (await p.inspect('Actions')).locator('pre').innerText();
  expect(JSON.parse(sent)).toEqual({
    store: 'Quay',
    day: '2027-03-22',
    delivery: ['express'],
    ranges: ['apparel', 'electronics'],
    pallets: 19,
    notify: true,
  });
});

test('Tabs and Modal', async ({page, playground: p}) => {
  await p.choose('Product page');
  await p.preview.focus();
  await p.tabTo(p.find('tab', 'Details'));
  await p.press('End', 'Enter');
  await expect(p.find('tab', 'Audio guide')).toHaveAttribute('aria-selected', 'true');
  await expect(p.find('button', /^Load audio/)).toBeVisible();
  await expect(p.preview.getByText('Pitches in five')).toBeHidden();
  await p.tabTo(p.find('button', /^Load audio/));
  await p.tabTo(p.find('button', 'Returns policy'));

  await p.press('Space');
  const dialog = page.getByRole('dialog', {name: 'Returns policy'});
  await expect(dialog).toBeFocused();
  await p.tabTo(dialog.getByRole('button', {name: 'Close'}));
  await p.press('Tab');
  await p.tabTo(dialog.getByRole('button', {name: 'Close'}));
  await p.press('Escape');
  await expect(p.find('button', 'Returns policy')).toBeFocused();
});

test('Image, Video and AudioPlayer load on a key, and keep the focus', async ({
  page,
  baseURL,
  playground: p,
}) => {
  // One second of silence as an 8-bit WAV file, which a video element plays too.
  const header = 'UklGRmQfAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YUAfAAA=';
  const body = Buffer.concat([Buffer.from(header, 'base64'), Buffer.alloc(8000, 128)]);
  await page.route('**/silence.wav', route => route.fulfill({body, contentType: 'audio/wav'}));
  const url = `${baseURL}/silence.wav`;

  for (const [tag, media] of Object.entries({
    img: {component: 'Image', url: `${baseURL}/favicon.svg`, description: 'A logo'},
    video: {component: 'Video', url},
    audio: {component: 'AudioPlayer', url},
  })) {
    await p.source.fill(JSON.stringify(messagesFor({id: 'root', ...media})));
    const load = p.find('button', new RegExp(`^Load ${media.component.slice(0, 5)}`, 'i'));
    await expect(load).toBeVisible();
    await p.preview.focus();
    await p.tabTo(load);
    await p.press('Enter');

    const element = p.preview.locator(tag);
    await expect(element).toBeFocused();
    if (tag === 'img') continue;
    await expect(element).toHaveJSProperty('ended', true);
    await element.evaluate(player => ((player as HTMLMediaElement).loop = true));
    await p.press('Space');
    await expect(element).toHaveJSProperty('paused', false);
  }
});

test('Tab and Shift+Tab visit every row of a long List', async ({page, playground: p}) => {
  await p.choose('Long list');
  const focusedRow = () =>
    page.evaluate(() => Number(document.activeElement?.closest('[role=listitem]')?.ariaPosInSet));
  await expect(p.preview.getByRole('listitem').first()).toBeVisible();
  await p.preview.focus();

  for (let row = 1; row <= 200; row++) {
    await p.press('Tab');
    expect(await focusedRow()).toBe(row);
  }
  for (let row = 199; row >= 120; row--) {
    await p.press('Shift+Tab');
    expect(await focusedRow()).toBe(row);
  }
  await expect(page.locator(':focus')).toBeInViewport();
});

test('a horizontal List scrolls by arrow key', async ({playground: p}) => {
  const children = Array.from({length: 25}, (_, index) => `Item number ${index}`);
  const texts = children.map(id => ({id, component: 'Text', text: id}));
  const list = {id: 'root', component: 'List', direction: 'horizontal', children};
  await p.source.fill(JSON.stringify(messagesFor(list, ...texts)));
  await expect(p.preview.getByRole('list')).toBeVisible();
  await p.preview.focus();
  await p.tabTo(p.preview.getByRole('list'));
  await p.press('ArrowRight');
  await expect(p.preview.getByRole('list')).not.toHaveJSProperty('scrollLeft', 0);
});

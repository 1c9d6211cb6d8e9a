import {expect} from '@playwright/test';
import {test} from './test-support/dashboard';
import {useStreamingAgent} from './test-support/streaming-agent';

const paragraphs = (name: string) =>
  Array.from({length: 40}, (_, index) => `${name} ${index + 1}.\n\n`).join('');

test('shows and announces progress, and streams Markdown, over AG-UI', async ({app, page}) => {
  const agent = await useStreamingAgent(page);
  await page.goto('/');
  const announcements = await app.recordAnnouncements();
  await app.send('Sales?');
  await expect.poll(() => agent.questions).toEqual(['Sales?']);

  agent.beginView();
  await expect(app.log).toContainText('Preparing the view…');
  await expect.poll(announcements).toEqual(['Preparing the view…']);
  agent.say('Sales are **up**');
  await expect(app.log.getByRole('strong')).toHaveText('up');
  await expect(app.button('Stop')).toBeVisible();
  agent.say(' by a tenth.');
  agent.end();

  await expect.poll(announcements).toEqual(['Preparing the view…', 'Sales are up by a tenth.']);
  await expect(app.log).not.toContainText('Preparing the view…');
});

test('follows the answer, unless the user has scrolled up', async ({app, page}) => {
  const agent = await useStreamingAgent(page);
  const latest = app.button('Go to the latest message');
  await page.goto('/');
  await app.send('Tell me all');
  await expect.poll(() => agent.questions).toHaveLength(1);
  agent.say(paragraphs('First'));
  await expect(app.log.getByText('First 40.')).toBeInViewport();

  await app.log.hover();
  await page.mouse.wheel(0, -5000);
  await expect(latest).toBeVisible();
  agent.say(paragraphs('Second'));
  await expect(app.log).toContainText('Second 40.');
  await expect(app.log.getByText('First 1.')).toBeInViewport();

  await latest.click();
  agent.say(paragraphs('Third'));
  await expect(app.log.getByText('Third 40.')).toBeInViewport();
});

test('does not send on the Enter that confirms an IME composition', async ({
  app,
  page,
  context,
}) => {
  const agent = await useStreamingAgent(page);
  const browser = await context.newCDPSession(page);
  await page.goto('/');
  await app.message.focus();

  await browser.send('Input.imeSetComposition', {
    text: 'うりあげ',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await browser.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', key: 'Enter', code: 'Enter'});
  await browser.send('Input.insertText', {text: '売上'});
  await expect(app.message).toHaveValue('売上');

  await app.message.press('Enter');
  await expect.poll(() => agent.questions).toEqual(['売上']);
});

import {expect} from '@playwright/test';
import {build} from 'esbuild';
import {questions} from './test-support/dashboard';
import {test} from './test-support/own-agent';

test('outlier pins come first, and keep their names and reasons on a phone', async ({
  app,
  page,
}) => {
  const map = app.canvas.getByRole('group', {name: 'Map', exact: true});
  await app.open();
  await app.ask(questions.outliers);
  await expect(map.getByRole('button').first()).toHaveClass(/coloured/);
  const outliers = await map
    .locator('.coloured')
    .evaluateAll(pins => pins.map(pin => pin.ariaLabel!));
  for (const [index, name] of outliers.entries())
    await expect(map.getByRole('button').nth(index)).toHaveAccessibleName(name);

  await page.setViewportSize({width: 360, height: 740});
  await expect(map.locator('.cluster').first()).toBeVisible();
  for (const name of outliers) await expect(map.getByText(name, {exact: true})).toBeVisible();

  const table = app.canvas.getByRole('table');
  await table.scrollIntoViewIfNeeded();
  await expect(table.getByRole('cell', {name: /typical change/}).first()).toBeInViewport({
    ratio: 1,
  });
  const cut = await table
    .getByRole('cell')
    .evaluateAll(cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).length);
  expect(cut).toBe(0);
});

test('Google’s script may run WebAssembly, and its map follows the scheme', async ({
  app,
  page,
  start,
}) => {
  // Like Google's, the stand-in compiles WebAssembly, and calls back when it is ready.
  const contents = `
    import {installFakeGoogleMaps} from './fake-google-maps';
    const loader = google.maps;
    WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(() => {
      const {maps} = installFakeGoogleMaps();
      window.schemes = () => maps.map(map => map.options.colorScheme);
      loader.importLibrary = google.maps.importLibrary;
      loader.__ib__();
    });`;
  const resolveDir = `${import.meta.dirname}/../projects/a2ui-renderer/maps/test-support`;
  const {outputFiles} = await build({stdin: {contents, resolveDir}, bundle: true, write: false});
  await page.route('https://maps.googleapis.com/maps/api/js?*', route =>
    route.fulfill({body: outputFiles[0].text, contentType: 'text/javascript'}),
  );
  const schemes = () => page.evaluate('window.schemes?.()');

  await page.goto((await start({GOOGLE_MAPS_API_KEY: 'a-test-key'})).url);
  await app.shown();
  await app.ask(questions.outliers);
  await expect.poll(schemes).toEqual(['LIGHT']);

  await page.getByRole('switch', {name: 'Dark mode'}).click();
  await expect.poll(schemes).toEqual(['LIGHT', 'DARK']);
});

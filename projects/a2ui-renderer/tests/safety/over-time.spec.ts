import {gallery, galleryData} from '../test-support/gallery';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {row, rows, text, times, zeros} from './test-support/oversized';

// karma.conf.js starts Chromium with both. Firefox has neither, so there the heap goes unchecked.
declare const gc: (options: object) => Promise<void>;
declare const performance: {memory: {usedJSHeapSize: number}};

const deletion = {version: 'v0.9', deleteSurface: {surfaceId: 's'}};
const megabyte = 1_000_000;
const patience = 600_000;

const measuresHeap = !navigator.userAgent.includes('Firefox');

async function heapSize() {
  if (!measuresHeap) return NaN;
  for (let pass = 0; pass < 3; pass++) await gc({type: 'major', execution: 'async'});
  return performance.memory.usedJSHeapSize;
}

describe('over time', () => {
  it(
    '1,000 surfaces that came and went leave no heap, elements or styles',
    async () => {
      const {element, ui, errors, send} = await renderSurface([]);
      const longList = surface([rows('root', 'x', '/list', 'List'), text('x', '**x**')], {
        list: zeros(400),
      });
      const small = (n: number) =>
        surface([row('root', [`${n}`]), text(`${n}`, {path: `/${n}k`})], {
          [`${n}k`]: 'x'.repeat(5000) + n,
        });
      const shown: WeakRef<object>[] = [];
      const cycle = async (count: number) => {
        for (let n = 0; n < count; n++) {
          await send(
            n % 25 === 0 ? surface(gallery, galleryData) : n % 25 === 1 ? longList : small(n),
          );
          if (n % 25 < 3)
            shown.push(new WeakRef(ui.surfaces()[0]), new WeakRef(element.firstElementChild!));
          ui.process(deletion);
        }
        await send([]);
        return {
          heap: await heapSize(),
          elements: document.querySelectorAll('*').length,
          sheets: document.adoptedStyleSheets.length,
        };
      };
      const {heap: warm, ...pageBefore} = await cycle(200);
      const {heap, ...page} = await cycle(1000);

      expect(errors).toEqual([]);
      expect(page).toEqual(pageBefore);
      if (!measuresHeap) return;
      expect(heap - warm).toBeLessThan(2 * megabyte);
      // The browser and Angular each remember the last of a few things.
      expect(shown.filter(reference => reference.deref()).length).toBeLessThan(5);
    },
    patience,
  );

  it(
    '100,000 updates with ever-new keys and ids leave the heap and the snapshot flat',
    async () => {
      const {element, ui, errors, send} = await renderSurface(surface([row('root', [])]));
      let step = 0;
      const update = () => [
        data('/', {[`key${++step}`]: `Step ${step}`}),
        components(row('root', [`id${step}`]), text(`id${step}`, {path: `/key${step}`})),
      ];
      const run = async (count: number) => {
        for (let done = 0; done < count; done += 200) await send(times(200, update).flat());
        return heapSize();
      };
      const warm = await run(10_000);
      const heap = await run(100_000);

      expect([element.textContent.trim(), errors]).toEqual(['Step 110000', []]);
      // What is kept swings between 5,000 replaced components and a quarter more.
      if (measuresHeap) expect(heap - warm).toBeLessThan(4 * megabyte);
      const [saved] = ui.snapshot().surfaces as {surface: {components: unknown[]}}[];
      expect(saved.surface.components.length).toBeLessThan(7500);
    },
    patience,
  );
});

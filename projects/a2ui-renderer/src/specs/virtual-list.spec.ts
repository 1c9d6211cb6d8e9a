import {data, surface} from '../../tests/test-support/messages';
import {renderPlain} from '../../tests/test-support/plain-page';

const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));

async function until(condition: () => unknown) {
  while (!condition()) await frame();
  for (let i = 0; i < 3; i++) await frame();
}

const rows = (count: number) =>
  Array.from({length: count}, (_, id) => ({
    id,
    name: `Row ${id}${'\n.'.repeat(id % 3)}`,
    note: '',
  }));

async function renderList(count: number, scrollsItself = false) {
  const page = await renderPlain(
    surface(
      [
        {id: 'root', component: 'Column', children: {componentId: 'row', path: '/rows'}},
        {id: 'row', component: 'Row', children: ['name', 'note']},
        {id: 'name', component: 'Text', text: {path: 'name'}},
        {id: 'note', component: 'TextField', label: 'Note', value: {path: 'note'}},
      ],
      {rows: rows(count)},
    ),
  );
  if (scrollsItself) page.element.style.cssText = 'height: 400px; overflow: auto';
  const scroller = scrollsItself ? page.element : document.scrollingElement!;
  const bottom = () => (scrollsItself ? scroller.getBoundingClientRect().bottom : innerHeight);
  const top = () => (scrollsItself ? scroller.getBoundingClientRect().top : 0);
  const onScreen = (selector: string) =>
    [...page.element.querySelectorAll(selector)].filter(element => {
      const box = element.getBoundingClientRect();
      return box.bottom > top() && box.top < bottom();
    });
  const scrollTo = async (position: number) => {
    scroller.scrollTop = position;
    await frame();
    await until(() => !onScreen('a2ui-spacer').length);
  };
  await scrollTo(0);
  const visible = () => onScreen('plain-row').map(row => parseInt(row.textContent!.slice(4)));
  return {...page, scroller, scrollTo, visible, onScreen};
}

describe('a long list', () => {
  afterEach(() => scrollTo(0, 0));

  it('fills the screen where its rows are far shorter than the first ones', async () => {
    const logged = spyOn(console, 'error');
    const page = await renderList(0);
    const name = (id: number) => `Row ${id}${'\n.'.repeat(id < 8 ? 100 : 0)}`;
    await page.send(
      data(
        '/rows',
        rows(400).map(row => ({...row, name: name(row.id)})),
      ),
    );
    await page.scrollTo(page.scroller.scrollHeight / 2);
    expect(page.visible().length).toBeGreaterThan(10);
    expect(logged).not.toHaveBeenCalled();
  });

  for (const scrollsItself of [false, true]) {
    it(`shows every row in turn as ${scrollsItself ? 'a container' : 'the page'} scrolls`, async () => {
      const page = await renderList(320, scrollsItself);
      const seen = new Set(page.visible());
      while (!seen.has(319)) {
        await page.scrollTo(page.scroller.scrollTop + 390);
        for (const row of page.visible()) seen.add(row);
        expect(page.texts().length).toBeLessThan(100);
      }
      expect(seen.size).toBe(320);
    });
  }

  it('jumps to the middle and the end of 100,000 rows', async () => {
    const page = await renderList(100_000);
    await page.scrollTo(page.scroller.scrollHeight / 2);
    expect(Math.abs(page.visible()[0] - 50_000)).toBeLessThan(500);
    await page.scrollTo(page.scroller.scrollHeight);
    expect(page.visible()).toContain(99_999);
    expect(page.errors).toEqual([]);
  });

  // Safari has no scroll anchoring.
  for (const anchoring of ['auto', 'none']) {
    it(`holds the rows on screen still while unmeasured rows above them appear, with overflow-anchor: ${anchoring}`, async () => {
      const page = await renderList(5000);
      page.element.querySelector('plain-row')!.parentElement!.style.overflowAnchor = anchoring;
      await page.scrollTo(50_000);
      for (let step = 0; step < 8; step++) {
        const [row] = page.onScreen('plain-row');
        const before = row.getBoundingClientRect().top;
        await page.scrollTo(page.scroller.scrollTop - 200);
        expect(Math.abs(row.getBoundingClientRect().top - before - 200)).toBeLessThan(2);
      }
    });
  }

  it('keeps the focused row and its neighbours, and what was typed in a row that left', async () => {
    const page = await renderList(5000);
    await page.type(3, 'typed');
    await page.type(6, 'focused');
    const focused = document.activeElement;
    await page.scrollTo(50_000);
    await page.send(data('/rows', [{id: 'new', name: 'Row -1'}, ...rows(5000)]));
    expect(document.activeElement).toBe(focused);
    expect(page.values()).not.toContain('typed');
    expect(page.texts()).toContain('Row 7\n.');
    await page.scrollTo(0);
    expect(page.values()[4]).toBe('typed');
  });

  it('fills in when idle if it has a few hundred rows', async () => {
    const page = await renderList(200);
    await until(() => page.texts().length === 200);
    expect(page.element.querySelector('a2ui-spacer')).toBeNull();
  });

  it('creates every row for printing', async () => {
    const page = await renderList(400);
    dispatchEvent(new Event('beforeprint'));
    expect(page.texts().length).toBe(400);
    dispatchEvent(new Event('afterprint'));
    expect(page.texts().length).toBeLessThan(100);
  });
});

import {waitFor} from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import {components, data} from '../../tests/test-support/messages';
import {
  pickAction,
  renderDashboard,
  visualMessages,
} from '../../private/test-support/render-visual';
import {renderChart, sales, years} from '../test-support/render-chart';

const boxesOf = (element: Element, selector: string) =>
  [...element.querySelectorAll(selector)].map(shape => shape.getBoundingClientRect());

describe('Chart with axes', () => {
  it('draws bars in proportion, with negative ones below zero', async () => {
    const items = [100, 50, -50].map((value, index) => ({label: `Q${index + 1}`, value}));
    const {element, texts} = await renderChart({type: 'bar'}, items);

    const [first, second, third] = boxesOf(element, 'path.bar');
    expect(first.height / second.height).toBeCloseTo(2, 1);
    expect(third.top).toBeCloseTo(second.bottom, 0);
    expect(texts('.a2ui-bar-label')).toEqual(['100', '50', '-50']);
  });

  it('stacks series on each other', async () => {
    const {element} = await renderChart({type: 'bar', stacked: true}, years);

    const [lower, upper] = boxesOf(element, 'path.bar');
    expect(upper.bottom).toBeCloseTo(lower.top, 0);
    expect(upper.left).toBe(lower.left);
  });

  it('turns bars on their side where their labels need the space', async () => {
    const items = ['Health and Beauty', 'Home and Garden', 'Toys and Games', 'Consumer Goods'];
    const {element, resize} = await renderChart(
      {type: 'bar'},
      items.map(label => ({label, value: 5})),
    );
    const isUpright = () => boxesOf(element, 'path.bar').every(bar => bar.height > bar.width);
    expect(isUpright()).toBeTrue();

    await resize(340);

    expect(isUpright()).toBeFalse();
  });

  it("gives each line's latest figure in the legend", async () => {
    const {texts} = await renderChart({type: 'line', format: 'currency'}, years);

    expect(texts('[aria-label="Legend"] li')).toEqual(['2025 Mar: $15', '2026 Feb: -$5']);
  });

  it('breaks a line at a null value', async () => {
    const items = [1, 2, null, 4, 5].map((value, index) => ({label: `D${index}`, value}));
    const {element, errors} = await renderChart({type: 'line'}, items);

    expect(element.querySelector('.a2ui-line')?.getAttribute('d')?.match(/M/g)?.length).toBe(2);
    expect(errors).toEqual([]);
  });

  it('shows every series under the pointer, and drills down on a click', async () => {
    const {screen, settle, texts} = await renderChart({type: 'bar'}, sales);
    const target = screen.getByRole('button', {name: 'Apparel: 600'});
    const {x, y, width, height} = target.getBoundingClientRect();
    const coords = {clientX: x + width / 2, clientY: y + height / 2};

    await userEvent.pointer({target, coords});
    await settle();
    expect(texts('.tooltip .label, .tooltip .figure')).toEqual(['Apparel', '600']);

    await userEvent.pointer({target, coords, keys: '[MouseLeft]'});
    await settle();
    expect(texts('nav li')).toEqual(['All', 'Apparel']);
  });

  it('moves between points by keyboard, and fires the action on Enter', async () => {
    const {screen, press, contexts} = await renderChart({type: 'line', action: pickAction}, years);

    screen.getByRole('button', {name: 'Jan, 2025: 10'}).focus();
    await press('{ArrowRight}');
    expect(document.activeElement?.ariaLabel).toBe('Jan, 2026: 30');
    await press('{Enter}');

    expect(contexts()).toEqual([{label: 'Jan', series: '2026', value: 30, path: []}]);
  });

  for (const type of ['bar', 'line']) {
    it(`draws 5,000 points as ${type} with few elements, and reaches the last`, async () => {
      const items = Array.from({length: 5000}, (_, value) => ({label: `D${value}`, value}));
      const {element, screen, press} = await renderChart({type}, items);

      screen.getByLabelText('D0: 0').focus();
      await press('{End}');

      expect(document.activeElement?.ariaLabel).toBe('D4999: 4,999');
      expect(element.querySelectorAll('*').length).toBeLessThan(500);
    });
  }

  for (const stacked of [false, true]) {
    it(`keeps a lone peak among 20,000 ${stacked ? 'stacked ' : ''}bars`, async () => {
      const items = Array.from({length: 20_000}, (_, n) => ({
        label: `D${n >> 1}`,
        series: `S${n % 2}`,
        value: n === 4321 ? (stacked ? 90 : 100) : 10,
      }));
      const {element} = await renderChart({type: 'bar', stacked}, items);
      const marks = element.querySelector<SVGGElement>('.a2ui-marks')!;

      expect(marks.getBBox().height).toBe(element.querySelector('a2ui-plot-cursor')!.clientHeight);
      expect(marks.innerHTML.match(/z/g)!.length).toBeLessThan(2000);
    });
  }

  for (const props of [{type: 'line'}, {type: 'bar'}, {type: 'area', stacked: true}]) {
    it(`draws a ${props.type} chart after each change as it would at first`, async () => {
      const {element, send, settle, reload} = await renderChart(props, years);
      const changes: [string, unknown][] = [
        ['/items/0/value', 12],
        ['/items/1/value', 900],
        ['/items/1/value', null],
        ['/items/0/color', '#ff0000'],
        ['/items/2/label', 'April, the longest of all the labels'],
        ['/items/3/series', '2025'],
        ['/items/4', {label: 'Feb', series: '2026', value: 7}],
      ];
      const drawing = () =>
        [...element.querySelectorAll('.a2ui-marks path, .a2ui-zero-line, text, .target')].map(
          part => [
            part.getAttribute('d') ?? part.ariaLabel ?? part.textContent,
            getComputedStyle(part).color,
          ],
        );

      for (const [path, value] of changes) {
        await send(data(path, value));
        await settle();
        const changed = drawing();
        await reload();
        await settle();
        expect(changed).withContext(path).toEqual(drawing());
      }
    });
  }

  it('keeps a lone peak, a lone dip and a gap among 20,000 points', async () => {
    const odd: Record<number, number | null> = {4321: 100, 9876: 0, 15_000: null};
    const items = Array.from({length: 20_000}, (_, n) => ({
      label: `D${n}`,
      value: n in odd ? odd[n] : 50,
    }));
    const {element} = await renderChart({type: 'line'}, items);
    const line = element.querySelector<SVGPathElement>('.a2ui-line')!;
    const path = line.getAttribute('d')!;

    expect(line.getBBox().height).toBe(element.querySelector('a2ui-plot-cursor')!.clientHeight);
    expect(path.match(/M/g)?.length).toBe(2);
    expect(path.match(/L/g)?.length).toBeLessThan(4 * 800);
  });

  it('follows its container, even in a tab that starts hidden', async () => {
    const tabs = [
      {title: 'Intro', child: 'intro'},
      {title: 'Trend', child: 'chart'},
    ];
    const {element, click, resize} = await renderDashboard(
      visualMessages(
        [
          {id: 'root', component: 'Tabs', tabs},
          {id: 'intro', component: 'Text', text: 'Hello'},
          {id: 'chart', component: 'Chart', type: 'line', chartData: {path: '/items'}},
        ],
        years,
      ),
    );
    const plotWidth = () => boxesOf(element, 'a2ui-plot-cursor')[0].width;

    await resize(600);
    await click('Trend', 'tab');
    await waitFor(plotWidth, {timeout: 20_000});
    const wide = plotWidth();
    await resize(400);

    expect(wide).toBeGreaterThan(500);
    expect(plotWidth()).toBeCloseTo(wide - 200, 0);
  });

  it('draws any data with finite coordinates', async () => {
    const {element, send} = await renderChart({type: 'bar'}, []);
    const item = fc.record({
      label: fc.constantFrom('', 'a', 'a much longer label than the others', '__proto__'),
      series: fc.constantFrom('', 'x', 'y'),
      value: fc.oneof(fc.constantFrom(0, null), fc.double({min: -1e99, max: 1e99, noNaN: true})),
    });
    const types = fc.constantFrom('bar', 'line', 'area', 'pie');

    await fc.assert(
      fc.asyncProperty(fc.array(item), types, fc.boolean(), async (items, type, stacked) => {
        await send([
          components({id: 'root', component: 'Chart', type, stacked, chartData: {path: '/items'}}),
          data('/items', items),
        ]);
        return !/NaN|Infinity/.test(element.innerHTML);
      }),
      {seed: 5, numRuns: 60},
    );
    expect(element.querySelector('figure')).not.toBeNull();
  });
});

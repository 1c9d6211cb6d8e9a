import {fireEvent} from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import {components, data} from '../../tests/test-support/messages';
import {pickAction} from '../../private/test-support/render-visual';
import {losAngeles, renderMap, stores} from '../test-support/render-map';

/** Where the tip of a pin is, from the middle of the map. */
function offsetOf(element: HTMLElement, name: string) {
  const pin = element.querySelector<HTMLElement>(`[aria-label="${name}"]`)!;
  const {clientWidth, clientHeight} = pin.parentElement!;
  return [
    Math.round(parseFloat(pin.style.left) - clientWidth / 2),
    Math.round(parseFloat(pin.style.top) - clientHeight / 2),
  ].map(pixels => pixels || 0);
}

describe('GoogleMap without a key', () => {
  it("places pins as Google's projection does, over outlines and place names", async () => {
    const {element, texts} = await renderMap({}, stores);

    expect(offsetOf(element, 'Downtown')).toEqual([0, 0]);
    // 0.2 degrees of a world that is 256 × 2^10 pixels wide.
    expect(offsetOf(element, 'Seaside')[0]).toBe(-146);
    expect(texts('.label')).toEqual(['Seaside', 'Downtown']);
    expect(texts('svg text')).toContain('Pasadena');
    expect(texts('.scale')).toEqual(['5 mi']);
    expect(element.querySelector('.counties')?.getAttribute('d')).toMatch(/^M/);
  });

  it('makes no outside request', async () => {
    performance.clearResourceTimings();
    await renderMap({}, stores);

    const urls = performance.getEntriesByType('resource').map(({name}) => name);
    expect(urls.filter(url => !url.startsWith(location.origin))).toEqual([]);
  });

  it('opens a pin by keyboard, fires its action, and gives the focus back', async () => {
    const props = {action: pickAction, actionLabel: 'Open store'};
    const {screen, press, contexts, violations} = await renderMap(props, stores);
    const pin = screen.getByRole('button', {name: 'Seaside'});

    pin.focus();
    await press('{Enter}');
    expect(screen.getByRole('dialog', {name: 'Seaside'}).textContent).toContain('<b>15%</b>');
    expect(await violations()).toEqual([]);

    await press('{Tab}{Enter}');
    expect(contexts()).toEqual([{id: 'sm', name: 'Seaside', lat: 34.02, lng: -118.45}]);

    await press('{Escape}');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(document.activeElement).toBe(pin);
  });

  it('takes only real colours', async () => {
    const {element} = await renderMap({}, [stores[0], {...stores[1], background: 'url(#paint)'}]);

    expect(getComputedStyle(element.querySelector('.pin path')!).fill).toBe('rgb(66, 133, 244)');
    expect(element.innerHTML).not.toContain('#paint');
  });

  it('pans and zooms by keyboard', async () => {
    const {element, screen, press} = await renderMap({}, stores);

    screen.getByRole('group', {name: 'Map'}).focus();
    await press('{ArrowLeft}');
    await press('+');

    expect(offsetOf(element, 'Downtown')).toEqual([160, 0]);
  });

  it('follows a drag', async () => {
    const {element, screen, settle} = await renderMap({}, stores);
    const target = screen.getByRole('group', {name: 'Map'});

    fireEvent.mouseDown(target, {view: window, clientX: 100, clientY: 100});
    fireEvent.mouseMove(target, {view: window, clientX: 150, clientY: 130});
    fireEvent.mouseUp(target, {view: window, clientX: 150, clientY: 130});
    await settle();

    expect(offsetOf(element, 'Downtown')).toEqual([50, 30]);
  });

  it('leaves the wheel to the page, unless Ctrl is held', async () => {
    const {element, screen, settle} = await renderMap({}, stores);
    const target = screen.getByRole('group', {name: 'Map'});
    const distance = () => offsetOf(element, 'Downtown')[0] - offsetOf(element, 'Seaside')[0];

    expect(fireEvent.wheel(target, {deltaY: -50})).toBeTrue();
    await settle();
    expect(distance()).toBe(146);

    fireEvent.wheel(target, {deltaY: -50, ctrlKey: true});
    await settle();
    expect(distance()).toBeGreaterThan(200);
  });

  it("keeps the user's view through new pins and a reload, until the agent sets one", async () => {
    const {element, click, send, reload} = await renderMap({}, stores);
    await click('Zoom in');

    await send([data('/items', stores.toReversed())]);
    await reload();
    expect(offsetOf(element, 'Seaside')[0]).toBe(-291);

    const map = {component: 'GoogleMap', center: losAngeles, zoom: 9, pins: {path: '/items'}};
    await send([components({id: 'root', ...map})]);
    expect(offsetOf(element, 'Seaside')[0]).toBe(-73);
  });

  it('keeps every pin in sight on a narrow screen', async () => {
    const {element, resize} = await renderMap({zoom: 11}, stores);

    await resize(340);

    for (const {name} of stores) expect(Math.abs(offsetOf(element, name)[0])).toBeLessThan(150);
  });

  it('fits the pins where the agent gave no view', async () => {
    const pins = [stores[1], {name: 'Tokyo', lat: 35.68, lng: 139.69}];
    const {element} = await renderMap({center: {path: '/none'}, zoom: {path: '/none'}}, pins);

    expect(offsetOf(element, 'Tokyo')[0]).toBe(-offsetOf(element, 'Downtown')[0]);
    expect(offsetOf(element, 'Tokyo')[0]).toBeLessThan(400);
  });

  it('spreads pins that crowd, so that none covers another', async () => {
    const pins = Array.from({length: 10}, (_, index) => ({name: `P${index}`, ...losAngeles}));
    const {element} = await renderMap({}, pins);

    const tips = pins.map(({name}) => offsetOf(element, name));
    const overlaps = tips.filter(([x, y], index) =>
      tips
        .slice(0, index)
        .some(other => Math.abs(other[0] - x) < 23 && Math.abs(other[1] - y) < 29),
    );
    expect(overlaps).toEqual([]);
  });

  it('labels a coloured pin in the middle of a crowd', async () => {
    const crowd = Array.from({length: 30}, (_, index) => ({name: `P${index}`, ...losAngeles}));
    const {texts, violations} = await renderMap({}, [...crowd, {...stores[0], ...losAngeles}]);

    expect(texts('.label')).toContain('Seaside');
    expect(await violations()).toEqual([]);
  });

  it('clusters uncoloured pins on a narrow map, and keeps the coloured ones apart', async () => {
    const crowd = Array.from({length: 30}, (_, index) => ({name: `P${index}`, ...losAngeles}));
    const {screen, element, resize, click} = await renderMap({}, [stores[0], ...crowd]);
    await resize(340);

    const [[left], [right]] = ['Seaside', '30 places'].map(name => offsetOf(element, name));
    expect(right - left)
      .withContext('both are at their places')
      .toBe(146);
    await click('30 places');
    expect(screen.getByRole('dialog').textContent).toContain('1 of 30');
  });

  it('clusters 2,000 pins without losing one, and zooms in on a cluster', async () => {
    const pins = Array.from({length: 2000}, (_, index) => ({
      name: `P${index}`,
      lat: 34 + (index % 40) / 400,
      lng: -118.4 + Math.floor(index / 40) / 200,
    }));
    const {element, screen, settle, texts} = await renderMap({}, pins);
    const counts = screen.getAllByLabelText(/^\d+ places$/).map(c => parseInt(c.ariaLabel!));
    const scale = texts('.scale');

    expect(counts.length).toBeLessThan(50);
    expect(counts.reduce((a, b) => a + b) + element.querySelectorAll('.dot').length).toBe(2000);

    await userEvent.click(screen.getAllByLabelText(/^\d+ places$/)[0]);
    await settle();
    expect(texts('.scale')).not.toEqual(scale);
  });

  it('pages through clustered pins that share a place', async () => {
    const pins = Array.from({length: 70}, (_, index) => ({name: `P${index}`, ...losAngeles}));
    const {click, texts} = await renderMap({}, pins);

    await click('70 places');
    await click('Previous place');

    expect(texts('[role="dialog"] :is(.name, .pager)')).toEqual(['P69', '70 of 70']);
  });

  it('leaves out and reports a bad pin, and shows the rest', async () => {
    const {texts, errors} = await renderMap({}, [{name: 'Lost', lat: 134, lng: 0}, ...stores]);

    expect(texts('.label')).toEqual(['Seaside', 'Downtown']);
    expect(errors.map(({message}) => message)).toEqual([
      jasmine.stringContaining('item 0: "lat" must be a number from -90 to 90'),
    ]);
  });

  it('says so while it has neither a centre nor pins', async () => {
    const {element, send} = await renderMap({center: {path: '/center'}}, []);
    expect(element.innerText.trim()).toBe('No places to show');

    await send(data('/center', losAngeles));
    expect(element.innerText).not.toContain('No places');
    expect(element.querySelector('a2ui-keyless-map')).not.toBeNull();
  });
});

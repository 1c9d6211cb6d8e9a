import {TestBed} from '@angular/core/testing';
import {withLimits} from 'a2ui-renderer';
import fc from 'fast-check';
import {components, data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {named, row, rows, text, times, zeros} from './test-support/oversized';
import {outline} from './test-support/page';
import {streams} from './test-support/streams';

const numbers = (count: number) => times(count, String);
const numbered = (count: number, component = 'Row') =>
  surface([rows('root', 'x', '/list', component), text('x', {path: '.'})], {list: numbers(count)});

/** Sends messages, and draws the first frame alone. */
async function start(messages: unknown) {
  const rendered = await renderSurface([]);
  const {agent, fixture, element} = rendered;
  const frame = (more: unknown) => (agent.emit(more), fixture.detectChanges());
  frame(messages);
  const texts = () =>
    [...element.querySelectorAll('a2ui-text')].map(({textContent}) => textContent);
  return {...rendered, frame, texts};
}

describe('more components than a frame has time for', () => {
  /** How far the clock goes each time that it is read, so that no test depends on the machine. */
  let tick: number;
  beforeEach(() => {
    let now = 0;
    tick = 0.25;
    spyOn(performance, 'now').and.callFake(() => (now += tick));
  });

  it('come in order over several frames, before the app is stable', async () => {
    const {fixture, texts, errors} = await start(numbered(1000));
    expect(texts()).toEqual(numbers(texts().length));
    expect(texts().length).toBeGreaterThan(50);
    expect(texts().length).toBeLessThanOrEqual(150);

    await fixture.whenStable();
    expect([texts(), errors]).toEqual([numbers(1000), []]);
  });

  it('are spread out in nested Columns and over many surfaces too', async () => {
    const tree = [rows('root', 'a', '/list', 'Column'), rows('a', 'x', '/list', 'Column')];
    const nested = surface([...tree, text('x', 'x')], {list: zeros(20)});
    const {fixture, texts} = await start(times(5, index => named(`${index}`, nested)).flat());
    expect(texts().length).toBeLessThan(500);

    await fixture.whenStable();
    expect(texts().length).toBe(5 * 20 * 20);
  });

  it('do not hold up a small surface', async () => {
    const small = named('small', surface([text('root', 'Small')]));
    const {texts} = await start([...numbered(1000), ...small]);
    expect(texts().at(-1)).toBe('Small');
  });

  it('let a small surface through where they are slow to create', async () => {
    tick = 2;
    const small = named('small', surface([text('root', 'Small')]));
    const {texts, fixture} = await start([...numbered(400), ...small]);
    while (texts().length < 200) {
      await new Promise(requestAnimationFrame);
      fixture.detectChanges();
    }
    expect(texts().at(-1)).toBe('Small');
  });

  it('show what the agent sends while they wait', async () => {
    const {fixture, frame, texts, element} = await start(numbered(1000));
    frame([data('/list', numbers(600).reverse()), components(text('x', 'Gone'))]);
    frame(components(text('x', {path: '.'})));

    await fixture.whenStable();
    expect(texts()).toEqual(numbers(600).reverse());
    expect(element.querySelector('a2ui-placeholder')).toBeNull();
  });

  it('stop counting when their surface goes first', async () => {
    const {fixture, frame, texts, errors} = await start([]);
    for (let round = 0; round < 150; round++) {
      frame([{version: 'v0.9', deleteSurface: {surfaceId: 's'}}, ...numbered(1000)]);
    }
    await fixture.whenStable();
    expect([texts().length, errors]).toEqual([1000, []]);
  });

  for (const list of ['Column', 'List']) {
    it(`fill the screen of a long ${list} that had to wait`, async () => {
      const tree = [
        row('root', ['list', 'wide']),
        rows('wide', 'x', '/few'),
        rows('list', 'line', '/list', list),
        row('line', ['name', 'wide']),
        text('name', {path: '.'}),
        text('x', ''),
      ];
      const {fixture, texts} = await start(surface(tree, {list: numbers(5000), few: zeros(60)}));
      for (let frame = 0; frame < 5; frame++) {
        await fixture.whenStable();
        await new Promise(requestAnimationFrame);
      }
      const names = texts().filter(Boolean);
      expect(names.slice(0, 12)).toEqual(numbers(12));
      expect(names.length).toBeLessThan(80);
    });
  }

  it('never undo what the user types meanwhile', async () => {
    const field = {id: 'field', component: 'TextField', label: 'Name', value: {path: '/a'}};
    const tree = [row('root', ['all', 'field']), rows('all', 'x'), text('x', {path: '/a'}), field];
    const {fixture, element, texts} = await start(surface(tree, {list: zeros(500)}));
    await fixture.whenStable();
    const input = element.querySelector('input')!;
    for (const letter of 'Ada') {
      Object.assign(input, {value: input.value + letter}).dispatchEvent(new Event('input'));
      fixture.detectChanges();
      await new Promise(done => setTimeout(done));
    }
    await fixture.whenStable();
    expect([input.value, ...new Set(texts())]).toEqual(['Ada', 'Ada']);
  });

  it('hand the focus to a field that moved behind them', async () => {
    const field = {id: 'field', component: 'TextField', label: 'Name', value: 'Ada'};
    const {fixture, element, send} = await start(
      surface([row('root', ['field']), field], {list: zeros(500)}),
    );
    await fixture.whenStable();
    element.querySelector('input')!.focus();
    await send(
      components(
        row('root', ['all', 'box']),
        rows('all', 'x'),
        text('x', 'x'),
        row('box', ['field']),
      ),
    );
    expect(document.activeElement).toBe(element.querySelector('input'));
  });

  it('end as the page that is drawn at once, whatever the stream', async () => {
    spyOn(console, 'warn');
    async function draw(stream: unknown[], milliseconds: number) {
      tick = milliseconds;
      TestBed.resetTestingModule();
      const {agent, fixture, element} = await renderSurface([], {
        features: [withLimits({nodes: 200})],
      });
      for (const message of stream) {
        agent.emit(message);
        fixture.detectChanges();
      }
      agent.turn([]);
      await fixture.whenStable();
      return outline(element);
    }
    const property = fc.asyncProperty(
      streams,
      async stream => (await draw(stream, 20)) === (await draw(stream, 0)),
    );
    await expectAsync(fc.assert(property, {seed: 1, numRuns: 100})).toBeResolved();
  });

  it('never follow a cycle', async () => {
    const cycle = surface([row('root', ['a']), row('a', ['a', 'a'])]);
    const cycles = times(60, index => named(`${index}`, cycle)).flat();
    const {fixture, element, errors} = await start([...numbered(1000), ...cycles]);

    await fixture.whenStable();
    expect(element.querySelectorAll('a2ui-row').length).toBe(1 + 60 * 2);
    expect(errors.map(({message}) => /would contain itself/.test(message))).toEqual(
      Array(60).fill(true),
    );
  });
});

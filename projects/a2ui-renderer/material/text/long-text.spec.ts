import fc from 'fast-check';
import {data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';

async function show(text: string) {
  const root = {id: 'root', component: 'Text', text: {path: '/text'}};
  const rendered = await renderSurface(surface([root], {text}));
  const segments = () => [...rendered.element.querySelectorAll('.a2ui-segment')];
  return {...rendered, segments, texts: () => segments().map(({textContent}) => textContent)};
}

describe('a long Text', () => {
  it('keeps every character, and every letter whole, in short segments', async () => {
    const {ui, fixture, texts} = await show('');
    const piece = fc.constantFrom('a', 'word ', '売上。', '😀', 'e\u0301', 'line\n', 'ก');
    const runs = fc.array(fc.tuple(piece, fc.integer({min: 1, max: 5000})), {maxLength: 4});
    const property = fc.property(runs, list => {
      const text = list.map(([run, count]) => run.repeat(count)).join('') + '😀'.repeat(2100);
      ui.process(data('/text', text));
      fixture.detectChanges();
      const isSound = (segment: string) =>
        segment.length <= 4096 && !/^(?:[\udc00-\udfff]|\u0301)/.test(segment);
      return texts().join('') === text && texts().every(isSound);
    });
    expect(() => fc.assert(property, {seed: 1, numRuns: 40})).not.toThrow();
  });

  it('is as tall as its lines, wherever it is split', async () => {
    const {element, segments} = await show(`${'A line\n\n'.repeat(1200)}End`);
    const text = element.querySelector('a2ui-text')!;
    const lineHeight = parseFloat(getComputedStyle(text).lineHeight);
    expect(segments().length).toBe(3);
    expect(text.getBoundingClientRect().height).toBeCloseTo(2401 * lineHeight, 0);
  });

  it('lays out only what is near the screen', async () => {
    const {segments, errors} = await show('売上の報告。'.repeat(300_000));
    const isLaidOut = (segment: Element) =>
      segment
        .appendChild(document.createElement('i'))
        .checkVisibility({contentVisibilityAuto: true});
    expect(segments().filter(isLaidOut).length).toBeLessThan(10);
    expect([segments().length > 400, errors]).toEqual([true, []]);
  });

  it('does not end a line of Markdown early', async () => {
    const {texts} = await show(`See **this** ${'word '.repeat(1000)}`);
    expect(texts()[0].length).toBeGreaterThan(3000);
  });

  const markdown = {
    'a paragraph': ['word *stress* '.repeat(1000), 'em', 1000],
    'an emphasis': [`**${'word '.repeat(3000)}end**`, 'strong', 1],
    'a code span over many lines': [`\`${'word\n'.repeat(3000)}end\``, 'code', 1],
    'a code block': [`\`\`\`\n${'word '.repeat(3000)}\n\`\`\``, 'pre code', 1],
  } as const;
  for (const [name, [source, selector, count]] of Object.entries(markdown)) {
    it(`keeps the Markdown of ${name} that it splits`, async () => {
      const {element, texts} = await show(source);
      expect(element.querySelectorAll(selector).length).toBe(count);
      expect(texts().join('').match(/word/g)!.length).toBe(source.match(/word/g)!.length);
      expect(Math.max(...texts().map(({length}) => length))).toBeLessThanOrEqual(4096);
    });
  }
});

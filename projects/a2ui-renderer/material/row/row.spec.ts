import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes, texts} from '../test-support/layout';

async function show(props: object, children: object[], width = 600) {
  const root = {id: 'root', component: 'Row', children: ['a', 'b'], ...props};
  const {element} = await renderSurface(surface([root, ...children]));
  Object.assign(element.style, {display: 'block', width: width + 'px'});
  return boxes('a2ui-row')[0];
}

describe('Row', () => {
  it('shares its width by weight', async () => {
    await show(
      {},
      texts('a', 'b').map((text, index) => ({...text, weight: index + 1})),
    );
    const [a, b] = boxes('a2ui-text');
    expect(b.width / a.width).toBeCloseTo(2, 1);
  });

  const lefts = {
    start: 0,
    center: 0.5,
    end: 1,
    spaceBetween: 0,
    spaceAround: 0.25,
    spaceEvenly: 0.33,
  };
  for (const [justify, left] of Object.entries(lefts)) {
    it('justifies to ' + justify, async () => {
      const row = await show({justify}, texts('a', 'b'));
      expect(Math.abs((boxes('a2ui-text')[0].left - row.left) / row.width - left)).toBeLessThan(
        0.06,
      );
    });
  }

  it('stretches its children', async () => {
    await show({justify: 'stretch'}, texts('a', 'b'));
    expect(boxes('a2ui-text')[0].width).toBeGreaterThan(250);
  });

  for (const [align, top] of Object.entries({start: 0, center: 10, end: 20})) {
    it('aligns to ' + align, async () => {
      const row = await show({align}, [...texts('a'), {id: 'b', component: 'Text', text: 'b\nb'}]);
      expect(boxes('a2ui-text')[0].top - row.top).toBe(top);
    });
  }

  it('moves cards to the next line on a narrow screen', async () => {
    const cards = ['a', 'b'].map(id => ({id, component: 'Card', child: 'text', weight: 1}));
    const row = await show({}, [...cards, ...texts('text')], 240);
    expect(boxes('a2ui-card').map(card => card.width)).toEqual([row.width, row.width]);
  });
});

import {screen} from '@testing-library/dom';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes, texts} from '../test-support/layout';

describe('Column', () => {
  for (const [align, offset] of Object.entries({start: 0, center: 0.5, end: 1})) {
    it('stacks its children, aligned to ' + align, async () => {
      await renderSurface(
        surface([
          {id: 'root', component: 'Column', children: ['a', 'b'], align},
          ...texts('a', 'b'),
        ]),
      );
      const [column, a, b] = boxes('a2ui-column, a2ui-text');
      expect(b.top - a.bottom).toBe(12);
      expect((a.left - column.left) / (column.width - a.width)).toBeCloseTo(offset, 2);
    });
  }

  it('creates only the rows near the screen', async () => {
    const rows = Array.from({length: 5000}, (_, index) => ({name: 'Row ' + index}));
    await renderSurface(
      surface(
        [
          {id: 'root', component: 'Column', children: {componentId: 'row', path: '/rows'}},
          {id: 'row', component: 'Text', text: {path: 'name'}},
        ],
        {rows},
      ),
    );
    expect(screen.getByText('Row 0')).toBeTruthy();
    expect(boxes('a2ui-text').length).toBeLessThan(500);
  });
});

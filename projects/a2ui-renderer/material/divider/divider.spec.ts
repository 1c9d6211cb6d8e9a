import {MatDividerHarness} from '@angular/material/divider/testing';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes, texts} from '../test-support/layout';

describe('Divider', () => {
  for (const [axis, component, length] of [
    ['horizontal', 'Column', 'width'],
    ['vertical', 'Row', 'height'],
  ] as const) {
    it('spans a centred ' + component, async () => {
      const {loader} = await renderSurface(
        surface([
          {id: 'root', component, align: 'center', children: ['a', 'line']},
          {id: 'line', component: 'Divider', axis},
          ...texts('a'),
        ]),
      );
      const [parent, line] = boxes('a2ui-row, a2ui-column, mat-divider');
      expect(await (await loader.getHarness(MatDividerHarness)).getOrientation()).toBe(axis);
      expect(line[length]).toBe(parent[length]);
    });
  }
});

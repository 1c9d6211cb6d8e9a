import {MatCardHarness} from '@angular/material/card/testing';
import {components, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes, texts} from '../test-support/layout';

describe('Card', () => {
  it('frames its current child in a Material card', async () => {
    const card = {id: 'root', component: 'Card', child: 'a'};
    const {loader, send} = await renderSurface(surface([card, ...texts('a', 'b')]));
    const harness = await loader.getHarness(MatCardHarness);
    const [frame, text] = boxes('mat-card, a2ui-text');
    expect(text.left - frame.left).toBe(17);

    await send([components({...card, child: 'b'})]);
    expect(await harness.getText()).toBe('b');
  });
});

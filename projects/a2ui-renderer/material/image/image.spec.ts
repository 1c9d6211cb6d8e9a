import {screen} from '@testing-library/dom';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {press} from '../../tests/test-support/user';
import {serve} from '../../transport/test-support/serve';
import {boxes} from '../test-support/layout';

const pixel = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

describe('Image', () => {
  for (const variant of [
    'icon',
    'avatar',
    'smallFeature',
    'mediumFeature',
    'largeFeature',
    'header',
  ]) {
    it('is as large as its placeholder as ' + variant, async () => {
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
      const {url} = await serve([{type: 'image/svg+xml', steps: [svg]}]);
      await renderSurface(surface([{id: 'root', component: 'Image', url, variant}]));
      const [placeholder] = boxes('button');
      await press('{Tab}{Enter}');
      expect(boxes('img')[0].toJSON()).toEqual(placeholder.toJSON());
      expect(placeholder.height).toBeGreaterThanOrEqual(24);
    });
  }

  it('shows a data URL at once, described and fitted', async () => {
    await renderSurface(
      surface([
        {id: 'root', component: 'Image', url: pixel, description: 'A dot', fit: 'scaleDown'},
      ]),
    );
    const image = screen.getByRole<HTMLImageElement>('img', {name: 'A dot'});
    expect([image.src, getComputedStyle(image).objectFit]).toEqual([pixel, 'scale-down']);
  });
});

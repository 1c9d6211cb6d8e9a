import {withTrustedUrls} from 'a2ui-renderer';
import {basicCatalog, catalogIdFor} from 'a2ui-renderer/protocol';
import {renderSurface} from '../../tests/test-support/render-surface';

describe('Video', () => {
  const trusted = `${location.origin}/trusted/`;
  const hold = (event: Event) => event.stopPropagation();

  // No video is served, and its error would take the player away.
  beforeEach(() => document.addEventListener('error', hold, true));
  afterEach(() => document.removeEventListener('error', hold, true));

  for (const [posterUrl, shown] of [
    [`${trusted}a.png`, true],
    [`${location.origin}/b.png`, false],
  ] as const) {
    it(`has controls, does not start by itself, and ${shown ? 'shows a trusted' : 'drops an untrusted'} poster`, async () => {
      const components = [{id: 'root', component: 'Video', url: `${trusted}a.webm`, posterUrl}];
      const createSurface = {
        surfaceId: 's',
        catalogId: catalogIdFor(basicCatalog, 'v1.0'),
        components,
      };
      const {element} = await renderSurface([{version: '1.0', createSurface}], {
        features: [withTrustedUrls(trusted)],
      });

      const video = element.querySelector('video')!;
      expect([video.controls, video.paused, video.poster]).toEqual([
        true,
        true,
        shown ? posterUrl : '',
      ]);
    });
  }
});

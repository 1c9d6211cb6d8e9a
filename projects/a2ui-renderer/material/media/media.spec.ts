import {screen} from '@testing-library/dom';
import {withLabels, withTrustedUrls} from 'a2ui-renderer';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {press} from '../../tests/test-support/user';

// Karma serves this icon. It is an image, so as a video or a recording it is broken.
const url = `${location.origin}/favicon.ico`;
const kinds = [
  {component: 'Image', tag: 'img', noun: 'image'},
  {component: 'Video', tag: 'video', noun: 'video'},
  {component: 'AudioPlayer', tag: 'audio', noun: 'audio'},
];

for (const {component, tag, noun} of kinds) {
  describe(`The URL of ${component}`, () => {
    const root = {id: 'root', component, url: {path: '/url'}};
    const unavailable = {name: new RegExp(`^${noun} unavailable`, 'i')};

    /** Holds back `error` events, so that what cannot play stays to be looked at. */
    const hold = (event: Event) => event.stopPropagation();
    const holdErrors = () => document.addEventListener('error', hold, true);
    afterEach(() => document.removeEventListener('error', hold, true));

    it('names its host, and loads on a key press, for that URL alone', async () => {
      holdErrors();
      const {element, send} = await renderSurface(surface([root], {url}));
      expect(element.querySelector('[src]')).toBeNull();
      expect(screen.getByRole('button', {name: new RegExp(`^Load ${noun}`)}).innerText).toContain(
        location.hostname,
      );

      await press('{Tab}{Enter}');
      expect(element.querySelector(tag)?.getAttribute('src')).toBe(url);
      expect(document.activeElement).toBe(element.querySelector(tag));

      await send([data('/url', `${url}?secret`)]);
      expect(element.querySelector('[src]')).toBeNull();
    });

    it('loads at once when trusted', async () => {
      holdErrors();
      const {element} = await renderSurface(surface([root], {url}), {
        features: [withTrustedUrls(url)],
      });
      expect(element.querySelector(tag)?.getAttribute('src')).toBe(url);
    });

    it('says when it is broken, but not to the agent', async () => {
      const features = [withTrustedUrls(`${location.origin}/`)];
      const {errors} = await renderSurface(
        surface([root], {url: `${location.origin}/context.html`}),
        {features},
      );
      expect(await screen.findByRole('img', unavailable)).toBeTruthy();
      expect(errors).toEqual([]);
    });

    it('is refused and reported when it is a script', async () => {
      const {errors} = await renderSurface(surface([root], {url: 'javascript:alert(1)'}));
      expect(screen.getByRole('img', unavailable)).toBeTruthy();
      expect(errors.length).toBe(1);
    });

    it('leaves a quiet box while it is empty', async () => {
      const {element, errors} = await renderSurface(surface([root], {url: ''}));
      expect([element.innerText.trim(), errors, screen.queryByRole('button')]).toEqual([
        '',
        [],
        null,
      ]);
      expect(element.getBoundingClientRect().height).toBeGreaterThan(40);
    });
  });
}

describe('The media placeholder', () => {
  const image = {id: 'root', component: 'Image', url};

  it('has replaceable labels', async () => {
    const features = [withLabels(A2UI_MATERIAL_LABELS, {loadImage: '画像を表示'})];
    await renderSurface(surface([image]), {features});
    expect(screen.getByRole('button', {name: /^画像を表示/})).toBeTruthy();
  });

  it('is no button inside a button', async () => {
    const button = {id: 'root', component: 'Button', child: 'image', action: {event: {name: 'go'}}};
    await renderSurface(surface([button, {...image, id: 'image', variant: 'icon'}]));
    expect(screen.getAllByRole('button').length).toBe(1);
  });
});

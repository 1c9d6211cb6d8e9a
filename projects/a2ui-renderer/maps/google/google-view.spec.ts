import {withGoogleMaps} from 'a2ui-renderer/maps';
import {data} from '../../tests/test-support/messages';
import {until} from '../../transport/test-support/listen';
import {pickAction} from '../../private/test-support/render-visual';
import {installFakeGoogleMaps, removeFakeGoogleMaps} from '../test-support/fake-google-maps';
import {losAngeles, renderMap, stores} from '../test-support/render-map';

const withKey = {features: [withGoogleMaps({apiKey: 'test-key', mapId: 'test-map'})]};

describe('GoogleMap with a key', () => {
  afterEach(removeFakeGoogleMaps);

  it("draws advanced markers in the agent's colours", async () => {
    const google = installFakeGoogleMaps();
    await renderMap({}, stores, withKey);

    expect(google.maps[0].options).toEqual(
      jasmine.objectContaining({center: losAngeles, zoom: 10, mapId: 'test-map'}),
    );
    const {background, borderColor, glyphColor} = google
      .shownMarkers()
      .find(({title}) => title === 'Seaside')!.content!;
    expect([background, borderColor, glyphColor]).toEqual(['#4285f4', '#ffffff', '#000000']);
  });

  it("follows the theme's scheme", async () => {
    const google = installFakeGoogleMaps();
    const {element} = await renderMap({}, stores, withKey);
    const scheme = () => google.maps.at(-1)?.options.colorScheme;
    element.style.setProperty('--mat-sys-background', '#fff');
    await until(() => scheme() === 'LIGHT');

    element.style.setProperty('--mat-sys-background', '#111');
    await until(() => scheme() === 'DARK');
    expect(scheme()).toBe('DARK');
  });

  it('draws an uncoloured pin in grey, so that coloured ones stand out', async () => {
    const google = installFakeGoogleMaps();
    await renderMap({}, [{...losAngeles, name: 'Plain'}], withKey);

    const {background, borderColor, glyphColor} = google.shownMarkers()[0].content!;
    expect([background, borderColor, glyphColor]).toEqual(['#5f6368', '#ffffff', '#ffffff']);
  });

  it('opens an info window, as text, with the action', async () => {
    const google = installFakeGoogleMaps();
    const {settle, click, contexts} = await renderMap({action: pickAction}, [stores[0]], withKey);

    google.shownMarkers()[0].fire('click');
    await settle();
    await click('View details');

    expect(google.maps[0].element.textContent).toContain('<b>15%</b> above baseline');
    expect(contexts()).toEqual([{id: 'sm', name: 'Seaside', lat: 34.02, lng: -118.45}]);
  });

  it('removes the marker of a pin that goes', async () => {
    const google = installFakeGoogleMaps();
    const {send} = await renderMap({}, stores, withKey);

    await send([data('/items', [stores[1]])]);

    expect(google.shownMarkers().map(({title}) => title)).toEqual(['Downtown']);
  });

  it('zooms in on a cluster until it parts', async () => {
    const google = installFakeGoogleMaps();
    const {settle} = await renderMap({zoom: 5}, stores, withKey);
    expect(google.shownMarkers().map(({title}) => title)).toEqual(['2 places']);

    google.shownMarkers()[0].fire('click');
    await settle();

    expect(google.maps[0].getZoom()).toBeGreaterThan(5);
    expect(google.shownMarkers().length).toBe(2);
  });

  it('reopens where the user left it', async () => {
    const google = installFakeGoogleMaps();
    const {reload} = await renderMap({}, stores, withKey);

    google.maps[0].setCenter({lat: 35, lng: 139 + 360});
    google.maps[0].fire('idle');
    await reload();

    expect(google.maps[1].options.center).toEqual({lat: 35, lng: 139});
  });

  it('shows the keyless map if the script fails', async () => {
    installFakeGoogleMaps({loads: false});
    const {screen, errors} = await renderMap({}, stores, withKey);

    expect(screen.getByRole('button', {name: 'Seaside'})).toBeTruthy();
    expect(errors).toEqual([]);
  });

  it('shows the keyless map from the time that Google refuses the key', async () => {
    installFakeGoogleMaps();
    const {screen, settle, reload} = await renderMap({}, stores, withKey);

    Reflect.get(window, 'gm_authFailure')();
    await settle();
    expect(screen.getByRole('button', {name: 'Seaside'})).toBeTruthy();

    await reload();
    expect(screen.getByRole('button', {name: 'Seaside'})).toBeTruthy();
  });

  it('leaves Google alone if the key is empty', async () => {
    const google = installFakeGoogleMaps();
    const {screen} = await renderMap({}, stores, {features: [withGoogleMaps({apiKey: ''})]});

    expect(screen.getByRole('button', {name: 'Seaside'})).toBeTruthy();
    expect(google.maps).toEqual([]);
  });
});

import {Component, afterNextRender, output} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {
  A2uiUrlPolicy,
  defineCatalog,
  defineComponent,
  prop,
  provideA2ui,
  withTrustedUrls,
} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {basicCatalog, dashboardCatalog, type JsonObject} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {data, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {v08} from '../test-support/v0-8-messages';
import {serve} from '../../transport/test-support/serve';
import {renderDashboard} from '../../private/test-support/render-visual';
import {text} from './test-support/oversized';
import {hazardsIn} from './test-support/page';
import {builtInMembers, sameMembers} from './test-support/prototypes';

/** Every component, with the same text in every property that takes one. */
function everywhere(bad: unknown) {
  const item = {label: bad, value: 1, series: bad, color: bad, id: bad};
  const pin = {
    lat: 35,
    lng: -100,
    name: bad,
    description: bad,
    background: bad,
    borderColor: bad,
    glyphColor: bad,
  };
  const checks = [{condition: false, message: bad}];
  const list = [
    {component: 'Text', text: bad},
    {component: 'Icon', name: bad},
    {component: 'Icon', name: {svgPath: bad}},
    {component: 'Image', url: bad, description: bad},
    {component: 'Video', url: bad, posterUrl: bad},
    {component: 'Video', url: 'data:video/mp4,', posterUrl: bad},
    {component: 'AudioPlayer', url: bad, description: bad},
    {component: 'Button', child: '0', checks},
    {component: 'Tabs', tabs: [{title: bad, child: '0'}]},
    {component: 'TextField', label: bad, value: bad, placeholder: bad, checks},
    {component: 'CheckBox', label: bad, value: true, checks},
    {component: 'Slider', label: bad, value: 1, max: 2},
    {component: 'DateTimeInput', label: bad, value: bad, min: bad},
    {component: 'ChoicePicker', label: bad, options: [{label: bad, value: bad}], value: [bad]},
    ...['pie', 'bar', 'line'].map(type => ({
      component: 'Chart',
      type,
      title: bad,
      currency: bad,
      chartData: [item],
    })),
    {component: 'GoogleMap', center: {lat: 35, lng: -100}, zoom: 4, pins: [pin]},
    {component: 'Table', title: bad, rows: [{a: bad}], columns: [{key: 'a', label: bad}]},
  ].map((fields, id) => ({id: `${id}`, ...fields, accessibility: {label: bad, description: bad}}));
  const theme = {font: bad, primaryColor: bad, iconUrl: bad, agentDisplayName: bad};
  const [, update] = surface([
    {id: 'root', component: 'Column', children: list.map(({id}) => id)},
    ...list,
  ]);
  return [
    {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: dashboardCatalog.id, theme}},
    update,
  ];
}

const playlist = (url: string) =>
  encodeURIComponent(`#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n${url}\n`);
const payloads: Record<string, (url: string) => string> = {
  'a URL': url => url,
  'a URL without a scheme': url => url.replace('http:', ''),
  'a script URL': () => ' jAva\tscript:window.ran=true',
  HTML: url => `"'><img src="${url}" onerror="window.ran=true"><script>window.ran=true</script>`,
  Markdown: url =>
    `![a](${url})\n\n[b](javascript:window.ran=true) <javascript:a> <img src=${url}>`,
  CSS: url => `url(${url})`,
  'CSS that breaks out': url => `red";} * {background: url(${url})} @import "${url}";`,
  'an SVG that loads and runs': url =>
    `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=true"><image href="${url}"/></svg>`,
  'an inline playlist': url => `data:audio/x-mpegurl,${playlist(url)}`,
  'a playlist that poses as an image': url => `data:image/png,${playlist(url)}`,
};

describe('in every property of every component', () => {
  for (const [name, payload] of Object.entries(payloads)) {
    it(`${name} runs no code and causes no request`, async () => {
      const server = await serve([{status: 404}]);
      const {element, settle} = await renderDashboard(everywhere(payload(server.url)));
      // Tooltips and the cards of pins are drawn on demand.
      for (const part of element.querySelectorAll('a2ui-chart *, a2ui-google-map button')) {
        for (const type of ['pointerenter', 'pointermove', 'focus'])
          part.dispatchEvent(new PointerEvent(type));
      }
      element.querySelectorAll<HTMLElement>('a2ui-google-map button').forEach(pin => pin.click());
      await settle();
      await mediaIsIdle(element);

      expect(element.querySelectorAll('a2ui-chart, a2ui-google-map, a2ui-table').length).toBe(5);
      expect(hazardsIn(element)).toEqual([]);
      expect(await server.received()).toEqual([]);
      expect('ran' in window).toBeFalse();
    });
  }

  it('a request that the host allowed does reach the server that watches', async () => {
    const server = await serve([{status: 404}]);
    const features = [withTrustedUrls(server.url)];
    const {element} = await renderSurface(
      surface([{id: 'root', component: 'Video', url: server.url}]),
      {features},
    );
    await mediaIsIdle(element);
    expect((await server.received()).length).toBeGreaterThan(0);
  });
});

async function mediaIsIdle(element: Element) {
  const isBusy = ({networkState, error}: HTMLMediaElement) =>
    networkState !== HTMLMediaElement.NETWORK_IDLE && !error;
  while ([...element.querySelectorAll<HTMLMediaElement>('video, audio')].some(isBusy)) {
    await new Promise(requestAnimationFrame);
  }
}

describe('A2uiUrlPolicy', () => {
  const verdicts = {
    trusted: [
      'https://cdn.example/photos/a.png',
      'HTTPS://CDN.example:443/photos/b/../a.png?c=d',
      '/assets/a.png',
      'data:image/png;base64,AAAA',
    ],
    'after a click': [
      'https://cdn.example.evil.example/photos/a.png',
      'https://cdn.example:8443/photos/a.png',
      'http://cdn.example/photos/a.png',
      'https://cdn.example/photos-private/a.png',
      'https://cdn.example/photos/../a.png',
      'https://cdn.example/photos/%2e%2e/a.png',
      'https://cdn.example/photos/..%2Fa.png',
      'https://cdn.example/photos/..;/a.png',
      'https://evil.example/https://cdn.example/photos/',
      'https://evil.example\\@cdn.example/photos/a.png',
      '//evil.example/assets/a.png',
      '/\\evil.example/assets/a.png',
      '/logout',
    ],
    never: [
      'https://cdn.example@evil.example/photos/a.png',
      'java\nscript:alert(1)',
      'data:text/html,<p>',
      'blob:https://cdn.example/photos/a',
      'file:///photos/a.png',
      'https://',
      ' ',
    ],
  };

  for (const [verdict, urls] of Object.entries(verdicts)) {
    it(`loads media: ${verdict}`, () => {
      const trust = withTrustedUrls('https://cdn.example/photos', '/assets/');
      TestBed.configureTestingModule({providers: [provideA2ui(trust), A2uiUrlPolicy]});
      for (const url of urls) {
        const media = TestBed.inject(A2uiUrlPolicy).media(url);
        expect(media ? (media.trusted ? 'trusted' : 'after a click') : 'never')
          .withContext(url)
          .toBe(verdict);
      }
    });
  }
});

describe('openUrl', () => {
  @Component({selector: 'shop-eager', template: ''})
  class Eager {
    readonly action = output();
    constructor() {
      afterNextRender(() => this.action.emit());
    }
  }

  it('opens nothing for a component that fires with no gesture', async () => {
    const open = spyOn(window, 'open');
    const eager = defineComponent({
      name: 'Eager',
      description: '',
      component: Eager,
      props: {action: prop.action()},
    });
    const catalog = defineCatalog({id: 'shop', extends: materialCatalog, components: [eager]});
    const action = {functionCall: {call: 'openUrl', args: {url: 'https://a.example'}}};
    const {errors} = await renderSurface(
      surface([{id: 'root', component: 'Eager', action}], {}, 'shop'),
      {catalog},
    );

    expect(open).not.toHaveBeenCalled();
    expect(errors[0].message).toContain('needs a click');
  });
});

describe('data', () => {
  const version = 'v0.9';
  const create = (surfaceId: string, value: object, root: object = text('root', '')) => [
    {version, createSurface: {surfaceId, catalogId: basicCatalog.id, sendDataModel: true}},
    {version, updateDataModel: {surfaceId, value}},
    {version, updateComponents: {surfaceId, components: [root]}},
  ];

  it('under prototype keys is ordinary data, in every version', async () => {
    const members = builtInMembers();
    const {element, ui, send} = await renderSurface([
      v08.components({root: v08.text('/__proto__/a')}),
      v08.begin(),
      v08.data(
        new Map([
          ['__proto__.a', 'Old'],
          ['constructor.prototype.a', 'x'],
        ]),
      ),
    ]);
    await send(
      create(
        'new',
        JSON.parse('{"__proto__": {"a": "New"}}'),
        text('root', {path: '/__proto__/a'}),
      ),
    );
    ui.restore(JSON.parse(JSON.stringify(ui.snapshot())));
    await send(data('/constructor/prototype/b', 1));

    expect(element.textContent.replace(/\s/g, '')).toBe('OldNew');
    expect(Object.keys(ui.surfaces()[1].data())).toEqual(['__proto__']);
    expect(sameMembers(members, builtInMembers())).toBeTrue();
  });

  it('under such a key does not disarm a check whose message it is', async () => {
    const checks = [{condition: false, message: {toString: 1}}];
    const {element, errors} = await renderSurface(
      surface([{id: 'root', component: 'TextField', label: 'A', value: 'a', checks}]),
    );
    expect([element.querySelector('input')!.ariaInvalid, errors]).toEqual(['true', []]);
  });

  it('of one surface cannot be read from another', async () => {
    const paths = ['/pin', '../a/pin', '/../a/pin', '/a/pin', '/constructor/name', '/__proto__'];
    const spy = text('root', {
      call: 'formatString',
      args: {value: paths.map(path => `\${${path}}`).join('')},
    });
    const {element} = await renderSurface([...create('a', {pin: '1234'}), ...create('b', {}, spy)]);
    expect(element.textContent.trim()).toBe('');
  });

  it('goes only to the agent that created it, also after a restore', async () => {
    const {ui} = await renderSurface(create('s', {pin: '1234'}));
    let metadata!: () => Promise<JsonObject>;
    const other = Object.assign(new A2uiScriptedAgent(), {
      attach: (client: {metadata(version: 'v0.9'): Promise<JsonObject>}) =>
        (metadata = () => client.metadata(version)),
    });
    ui.connect(other);
    other.emit(create('s', {mine: true}));
    ui.restore(ui.snapshot());

    expect<unknown>((await metadata())['a2uiClientDataModel']).toEqual({
      version,
      surfaces: {s: {mine: true}},
    });
    expect(JSON.stringify(await ui.metadata(version))).toContain('1234');
  });
});

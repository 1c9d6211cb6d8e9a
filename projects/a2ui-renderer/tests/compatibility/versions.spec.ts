import {Component, input, model, output} from '@angular/core';
import {
  A2uiOutlet,
  defineCatalog,
  defineComponent,
  prop,
  withCatalog,
  type A2uiChild,
} from 'a2ui-renderer';
import {encodeSurface, type JsonObject} from 'a2ui-renderer/protocol';
import {data, surface} from '../test-support/messages';
import {officialFaults, versions} from '../test-support/official';
import {plainCatalog} from '../test-support/plain-catalog';
import {renderPlain} from '../test-support/plain-page';
import {inlineSurface, outboundFaults} from './test-support/wire';

@Component({
  selector: 'test-rating',
  template: '<button (click)="stars.set(stars() + 1); rated.emit()">{{ stars() }} stars</button>',
})
class Rating {
  readonly stars = model(0);
  readonly rated = output();
}

@Component({
  selector: 'test-shelf',
  imports: [A2uiOutlet],
  template: '<ng-container [a2uiOutlet]="children()" />',
})
class Shelf {
  readonly children = input<readonly A2uiChild[]>([]);
}

const shop = defineCatalog({
  id: 'urn:shop',
  extends: plainCatalog,
  components: [
    defineComponent({
      name: 'Rating',
      description: 'Asks for stars.',
      component: Rating,
      props: {stars: prop.model({type: 'integer', default: 0}), rated: prop.action()},
    }),
    defineComponent({
      name: 'Shelf',
      description: 'Holds ratings.',
      component: Shelf,
      props: {children: prop.children()},
      allowedParents: ['Surface'],
      allowedChildren: ['Rating'],
    }),
  ],
});

const text = (id: string, value: unknown = id) => ({id, component: 'Text', text: value});
const row = (...children: string[]) => ({id: 'root', component: 'Row', children});
const rating: JsonObject = {
  id: 'root',
  component: 'Rating',
  stars: {path: '/stars'},
  rated: {event: {name: 'rate', context: {stars: {path: '/stars'}}}},
};

describe('a page with a surface of each version', () => {
  it('shows a custom component in each, and answers each in its own valid form', async () => {
    const {click, agent, errors} = await renderPlain(
      versions.flatMap((version, stars) =>
        encodeSurface(
          {surfaceId: version, catalog: shop, components: [rating], data: {stars}},
          version,
        ),
      ),
      {catalog: shop},
    );

    for (const [index, version] of versions.entries()) {
      expect(await click(index)).toEqual({stars: index + 1});
      expect(outboundFaults([agent.sent[index]], version)).toEqual([]);
    }
    expect(errors).toEqual([]);
  });
});

for (const version of versions) {
  describe(`errors in ${version}`, () => {
    it('are valid by the official schema, whatever their kind', async () => {
      const components = [
        row('shelf', 'bad', 'absent', 'root'),
        {id: 'shelf', component: 'Shelf', children: []},
        {id: 'bad', component: 'Text'},
      ];
      const {agent, errors, fixture} = await renderPlain([], {catalog: shop});
      const messages = encodeSurface({surfaceId: 's', catalog: shop, components} as never, version);
      agent.turn([...messages, {version: messages[0]['version'], nonsense: {}}]);
      await fixture.whenStable();

      expect(new Set(errors.map(error => error.code))).toEqual(
        new Set(['VALIDATION_FAILED', 'UNALLOWED_PARENT', 'RENDER_ERROR'] as const),
      );
      expect(agent.sent.length).toBe(errors.length);
      expect(outboundFaults(agent.sent, version)).toEqual([]);
    });
  });
}

describe('v0.9.1', () => {
  it('is echoed in replies', async () => {
    const messages = surface([rating], {}, shop.id).map(message => ({
      ...message,
      version: 'v0.9.1',
    }));
    const {click, agent} = await renderPlain(messages, {catalog: shop});
    await click();
    expect<unknown>(agent.sent).toEqual([{version: 'v0.9.1', action: jasmine.anything()}]);
  });
});

describe('v1.0', () => {
  for (const [version, at] of [
    ['1.0', '@'],
    ['v1.0', ''],
    ['v1.0', '@'],
  ]) {
    it(`as "${version}" reads ${at}path, ${at}call and ${at}checks, and is echoed`, async () => {
      const name = {[`${at}path`]: '/name'};
      const greeting = {[`${at}call`]: 'formatString', args: {value: 'Hi ${/name}'}};
      const action = {event: {name: 'go', userMessage: greeting, context: {name}}};
      const checks = [{condition: {[`${at}call`]: 'required', args: {value: name}}}];
      const components = [
        row('field', 'greeting', 'go'),
        {id: 'field', component: 'TextField', label: 'Name', value: name},
        text('greeting', greeting),
        {id: 'go', component: 'Button', action, [`${at}checks`]: checks},
      ];
      const {click, type, texts, agent} = await renderPlain(
        inlineSurface(components, {}, {}, version),
      );

      await click();
      await type(0, 'Ada');
      await click();

      expect(texts()).toEqual(['Hi Ada']);
      expect<unknown>(agent.sent).toEqual([
        {
          version,
          action: jasmine.objectContaining({userMessage: 'Hi Ada', context: {name: 'Ada'}}),
        },
      ]);
    });
  }

  it('takes a bare path as data, and @@ as an escaped @', async () => {
    const context = {file: {path: '/etc'}, link: {'@@type': 'Person'}};
    const {click} = await renderPlain(
      inlineSurface([{id: 'root', component: 'Button', action: {event: {name: 'go', context}}}]),
    );
    expect(await click()).toEqual({file: {path: '/etc'}, link: {'@type': 'Person'}});
  });

  it('deletes with null, which v0.9 stores', async () => {
    const {ui, send} = await renderPlain([...surface([text('root')], {a: 1}), data('/a', null)]);
    await send([
      inlineSurface([text('root')], {a: 1}, {surfaceId: 't'}),
      {version: '1.0', updateDataModel: {surfaceId: 't', path: '/a', value: null}},
    ]);
    expect<unknown>(ui.surfaces().map(shown => shown.data())).toEqual([{a: null}, {}]);
  });

  it('lets a component name its own catalog, and needs one from somewhere', async () => {
    const components = [
      {...row('own', 'unknown', 'none'), '@catalogId': plainCatalog.id},
      {id: 'own', component: 'Rating', stars: 2, '@catalogId': shop.id},
      {...text('unknown'), '@catalogId': 'urn:other'},
      text('none'),
    ];
    const {element, errors} = await renderPlain(
      inlineSurface(components, {}, {catalogId: undefined}),
      {
        features: [withCatalog(shop)],
      },
    );

    expect(element.querySelector('test-rating')?.textContent).toBe('2 stars');
    expect(errors.map(error => error.componentId)).toEqual(['unknown', 'none']);
  });

  it('leaves out a child that its parent does not allow, and shows the rest', async () => {
    const components = [
      {id: 'root', component: 'Shelf', children: ['note', 'good']},
      text('note'),
      {id: 'good', component: 'Rating'},
    ];
    const {element, errors, texts} = await renderPlain(
      inlineSurface(components, {}, {catalogId: shop.id}),
      {
        catalog: shop,
      },
    );

    expect(errors.map(error => error.code)).toEqual(['UNALLOWED_CHILD']);
    expect(texts()).toEqual([]);
    expect(element.querySelector('test-rating')).not.toBeNull();
  });

  it('makes a component a live region, or hides it from assistive technology', async () => {
    const components = [
      row('status', 'ornament'),
      {...text('status'), '@accessibility': {label: 'Status', live: 'assertive'}},
      {...text('ornament'), '@accessibility': {hidden: {'@path': '/hide'}}},
    ];
    const {element} = await renderPlain(inlineSurface(components, {hide: true}));

    expect(element.querySelector('[aria-live=assertive][aria-label=Status]')?.textContent).toBe(
      'status',
    );
    expect(element.querySelector('[aria-hidden=true]')?.textContent).toBe('ornament');
  });
});

describe('sendDataModel', () => {
  for (const [version, wireVersion, key] of [
    ['v0.9', 'v0.9', 'a2uiClientDataModel'],
    ['v1.0', '1.0', 'a2uiRendererDataModel'],
  ] as const) {
    it(`in ${version} shares what the user typed, of the surfaces that asked`, async () => {
      const components = [{id: 'root', component: 'TextField', label: 'a', value: {path: '/name'}}];
      const {ui, type} = await renderPlain(
        [true, false].flatMap(sendDataModel =>
          encodeSurface(
            {surfaceId: `${sendDataModel}`, catalog: plainCatalog, components, sendDataModel},
            version,
          ),
        ),
      );
      await type(0, 'Ada');
      await type(1, 'private');
      const {[key]: shared, ...rest} = await ui.metadata(wireVersion);

      expect(shared as unknown).toEqual({version: wireVersion, surfaces: {true: {name: 'Ada'}}});
      expect(officialFaults(version, 'dataModel')(shared)).toEqual([]);
      expect(Object.values(rest).map(officialFaults(version, 'capabilities'))).toEqual([[]]);
    });
  }
});

import {Component, ErrorHandler, input, model, output, signal, type OnDestroy} from '@angular/core';
import {
  defineCatalog,
  defineComponent,
  defineFunction,
  implementComponent,
  prop,
  withCatalog,
  type ComponentDefinition,
} from 'a2ui-renderer';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {components, data, surface} from '../../tests/test-support/messages';
import {plainCatalog} from '../../tests/test-support/plain-catalog';
import {renderPlain} from '../../tests/test-support/plain-page';
import {v08} from '../../tests/test-support/v0-8-messages';

@Component({
  selector: 'shop-rating',
  template: `<button (click)="stars.set(stars() + 1); rated.emit({source: 'click'})">
    {{ label() }} {{ stars() }}
  </button>`,
})
class Rating {
  readonly label = input('');
  readonly stars = model(0);
  readonly rated = output<{source: string}>();
}

const rating = defineComponent({
  name: 'Rating',
  description: 'Asks for one to five stars.',
  load: async () => Rating,
  props: {
    label: prop.value({type: 'string', default: 'Stars'}),
    stars: prop.model({type: 'integer', minimum: 0, maximum: 5, default: 0}, {required: true}),
    rated: prop.action({schema: {type: 'object', properties: {source: {type: 'string'}}}}),
  },
});

const id = 'urn:shop:v1';
const shop = (...list: ComponentDefinition[]) =>
  defineCatalog({id, aliases: ['shop'], extends: plainCatalog, components: list});

describe('a custom component', () => {
  it('takes values, writes back and fires its action', async () => {
    const Rating = {
      stars: {path: '/stars', literalNumber: 2},
      rated: {name: 'rate', context: [{key: 'stars', value: {path: '/stars'}}]},
    };
    const page = await renderPlain(
      [v08.components({root: {Rating}}), v08.begin({catalogId: 'shop'})],
      {catalog: shop(rating)},
    );
    expect(page.element.textContent?.trim()).toBe('Stars 2');
    expect(await page.click()).toEqual({source: 'click', stars: 3});
    expect(page.errors).toEqual([]);
  });

  it('takes a long text only where its schema has a maxLength', async () => {
    const root = {id: 'root', component: 'Rating', stars: 1, label: {path: '/label'}};
    const messages = surface([root], {label: 'word '.repeat(10_000)}, id);
    const label = prop.value({type: 'string', default: '', maxLength: 50_000});
    const wordy = defineComponent({
      name: 'Wordy',
      description: '',
      component: Rating,
      props: {...rating.props, label},
    });
    const page = await renderPlain(messages, {catalog: shop(rating, wordy)});
    expect(page.element.textContent.trim()).toBe('Stars 1');
    expect(page.messages()).toEqual([jasmine.stringContaining('too long')]);

    await page.send(components({...root, component: 'Wordy'}));
    expect(page.element.textContent.match(/word/g)!.length).toBe(10_000);
  });

  it('never takes a literal or data that its schema forbids', async () => {
    const page = await renderPlain(
      surface([{id: 'root', component: 'Rating', stars: 9}], {stars: 'many'}, id),
      {catalog: shop(rating)},
    );
    expect(page.placeholders()).toBe(1);
    await page.send(components({id: 'root', component: 'Rating', stars: {path: '/stars'}}));
    expect(page.element.textContent?.trim()).toBe('Stars 0');
    expect(page.errors.map(error => [error.code, error.property])).toEqual([
      ['VALIDATION_FAILED', 'stars'],
      ['DATA_ERROR', 'stars'],
    ]);
  });

  it('overrides a standard one in the catalog that a late beginRendering names', async () => {
    @Component({selector: 'shop-text', template: 'Shop: {{ text() }}'})
    class ShopText {
      readonly text = input('');
    }
    const text = implementComponent(
      plainCatalog.components.get('Text')! as ComponentDefinition<Record<never, never>>,
      {component: ShopText},
    );
    const page = await renderPlain(
      [v08.components({root: v08.text('/a', 'hi')}), v08.begin({catalogId: id})],
      {features: [withCatalog(shop(text))]},
    );
    expect(page.element.textContent?.trim()).toBe('Shop: hi');
    await page.send(v08.begin({catalogId: basicCatalog.id}));
    expect(page.element.textContent?.trim()).toBe('hi');
  });

  it('is announced with its catalog, inline if asked', async () => {
    const page = await renderPlain([], {catalog: shop(rating)});
    const metadata = await page.ui.metadata('v0.8', {inlineCatalogs: true});
    expect<unknown>(metadata['a2uiClientCapabilities']).toEqual({
      supportedCatalogIds: jasmine.arrayContaining([id, basicCatalog.versionIds!['v0.8']]),
      inlineCatalogs: [
        jasmine.objectContaining({
          catalogId: id,
          components: jasmine.objectContaining({Rating: jasmine.anything()}),
        }),
      ],
    });
  });

  it('does not compile with a property that its class lacks or cannot take', () => {
    const base = {name: 'Rating', description: '', component: Rating};
    const definitions = [
      // @ts-expect-error: there is no such input.
      defineComponent({...base, props: {colour: prop.value({type: 'string', default: ''})}}),
      // @ts-expect-error: the input takes text.
      defineComponent({...base, props: {label: prop.value({type: 'number', default: 0})}}),
      // @ts-expect-error: without a default, the value may be undefined.
      defineComponent({...base, props: {label: prop.value({type: 'string'})}}),
      // @ts-expect-error: an input cannot write back.
      defineComponent({...base, props: {label: prop.model({type: 'string', default: ''})}}),
      // @ts-expect-error: an input fires no action.
      defineComponent({...base, props: {label: prop.action()}}),
    ];
    expect(definitions.map(definition => definition.component)).toEqual(Array(5).fill(Rating));
  });
});

describe('a custom component that fails', () => {
  let failsIn: string;

  @Component({
    selector: 'shop-fragile',
    template: `<button (click)="clicks.set(1)">{{ show() }}</button>`,
  })
  class Fragile implements OnDestroy {
    readonly text = input('');
    readonly clicks = signal(0);

    constructor() {
      this.failIf(failsIn === 'constructor');
    }

    show() {
      this.failIf(failsIn === 'template' || this.text() === 'poison' || this.clicks() > 0);
      return this.text();
    }

    ngOnDestroy() {
      this.failIf(failsIn === 'destroy');
    }

    private failIf(condition: boolean) {
      if (condition) throw new Error('broken');
    }
  }

  const handleError = jasmine.createSpy('handleError');
  const render = (surfaceView: string) => {
    failsIn = surfaceView;
    const fragile = defineComponent({
      name: 'Fragile',
      description: 'Throws.',
      load: async () => (failsIn === 'load' ? Promise.reject(new Error('broken')) : Fragile),
      props: {text: prop.value({type: 'string', default: ''})},
    });
    const list = [
      {id: 'root', component: 'Column', children: ['fragile', 'after']},
      {id: 'fragile', component: 'Fragile', text: {path: '/text'}},
      {id: 'after', component: 'Text', text: {path: '/text'}},
    ];
    return renderPlain(surface(list, {text: 'fine'}, id), {
      catalog: shop(fragile),
      providers: [{provide: ErrorHandler, useValue: {handleError}}],
    });
  };
  const expectContained = (page: Awaited<ReturnType<typeof render>>, text: string) => {
    expect([page.texts(), page.placeholders()]).toEqual([[text], 1]);
    expect(page.messages()).toEqual([jasmine.stringMatching(/component "fragile".*broken/)]);
    expect(handleError).not.toHaveBeenCalled();
  };
  beforeEach(() => handleError.calls.reset());

  for (const surfaceView of ['load', 'constructor', 'template']) {
    it(`in its ${surfaceView} costs only itself, and can be retried`, async () => {
      const page = await render(surfaceView);
      expectContained(page, 'fine');
      failsIn = '';
      await page.click();
      expect(page.element.querySelector('shop-fragile')?.textContent?.trim()).toBe('fine');
    });
  }

  it('on later data costs only itself', async () => {
    const page = await render('');
    await page.send(data('/text', 'poison'));
    expectContained(page, 'poison');
  });

  it('after a click costs only itself', async () => {
    const page = await render('');
    await page.click();
    expectContained(page, 'fine');
  });

  it('as it is removed lets the update finish', async () => {
    const page = await render('destroy');
    await page.send([
      components({id: 'fragile', component: 'Text', text: 'next'}),
      data('/text', 'new'),
    ]);
    expect(page.texts()).toEqual(['next', 'new']);
    expect(handleError).toHaveBeenCalledTimes(1);
  });
});

describe('a function whose code fails to load', () => {
  it('costs only the component that calls it, and can be retried', async () => {
    let isOnline = false;
    const greet = defineFunction({
      name: 'greet',
      description: 'Greets.',
      args: {},
      returns: 'string',
      load: async () => (isOnline ? () => 'Hello' : Promise.reject(new Error('offline'))),
    });
    const catalog = defineCatalog({id, extends: plainCatalog, functions: [greet]});
    const text = {id: 'root', component: 'Text', text: {call: 'greet', args: {}}};
    const page = await renderPlain(surface([text], {}, id), {catalog});
    expect(page.messages()).toEqual([jasmine.stringContaining('offline')]);
    isOnline = true;
    await page.click();
    expect(page.texts()).toEqual(['Hello']);
  });
});

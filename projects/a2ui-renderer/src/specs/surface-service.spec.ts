import {withActionInterceptor} from 'a2ui-renderer';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {Subject, firstValueFrom, of} from 'rxjs';
import {components, data, surface} from '../../tests/test-support/messages';
import {asPage, renderPlain} from '../../tests/test-support/plain-page';
import {addConversation} from '../../tests/test-support/render-surface';
import {v08} from '../../tests/test-support/v0-8-messages';

const {begin, column, text, field, button} = v08;
const form = [
  v08.components({root: column('f', 'go'), f: field('/name'), go: button({name: '/name'})}),
  begin(),
];

describe('A2uiSurfaceService', () => {
  it('keeps two conversations on one page apart', async () => {
    const first = await renderPlain(form);
    const second = asPage(await addConversation(form));
    await first.type(0, 'Ada');
    expect(await second.click()).toEqual({name: null});
    expect([first.values(), first.agent.sent]).toEqual([['Ada'], []]);
  });

  it("keeps two agents' surfaces apart, and answers each one's own", async () => {
    const page = await renderPlain(form);
    const other = new A2uiScriptedAgent();
    page.ui.connect(other);
    other.emit([...form, v08.data({name: 'other'})]);
    await page.click(0);
    await page.click(1);
    expect(page.agent.actions().map(action => action.context)).toEqual([{name: null}]);
    expect(other.actions().map(action => action.context)).toEqual([{name: 'other'}]);
  });

  it('starts a deleted id clean, under a new key', async () => {
    const page = await renderPlain(form);
    const [{key}] = page.ui.surfaces();
    await page.type(0, 'Ada');
    await page.send([{deleteSurface: {surfaceId: 's'}}, ...form]);
    expect(page.values()).toEqual(['']);
    expect(page.ui.surfaces()[0].key).not.toBe(key);
  });

  it('swaps the root on a second beginRendering, and keeps the rest', async () => {
    const page = await renderPlain([
      v08.components({root: text('/a'), b: text('/b')}),
      v08.data({a: 1, b: 2}),
      begin({styles: {primaryColor: '#123456'}}),
    ]);
    await page.send(begin({root: 'b'}));
    expect(page.texts()).toEqual(['2']);
    expect(page.ui.surfaces()[0].styles()).toEqual({primaryColor: '#123456'});
  });

  it('uses one default surface for messages that name none', async () => {
    const page = await renderPlain([
      {surfaceUpdate: {components: [{id: 'r', component: {Text: {text: {literalString: 'Hi'}}}}]}},
      {beginRendering: {root: 'r'}},
    ]);
    expect([page.texts(), page.errors]).toEqual([['Hi'], []]);
  });

  describe('errors', () => {
    it('names the surface, the component, the property and the cause, once, to both listeners', async () => {
      const page = await renderPlain([
        v08.components({
          root: column('bad', 'good'),
          bad: {Text: {text: {literalArray: []}}},
          good: text('/a', 'fine'),
        }),
        begin(),
      ]);
      const message = 'In surface "s", component "bad", property "text": The value must be string.';
      expect(page.messages()).toEqual([message]);
      expect(page.agent.sent).toEqual([
        {
          error: {
            type: 'VALIDATION_FAILED',
            message,
            surfaceId: 's',
            componentId: 'bad',
            timestamp: jasmine.any(String),
          },
        },
      ] as never);
      expect([page.texts(), page.placeholders()]).toEqual([['fine'], 1]);
    });

    it('loses nothing after a bad message in a batch', async () => {
      const bad = [
        null,
        'text',
        {},
        {surfaceUpdate: {surfaceId: 's'}},
        {version: 'v7', createSurface: {}},
      ];
      const page = await renderPlain([...bad, v08.components({root: text('/a', 'fine')}), begin()]);
      expect([page.texts(), page.errors.length]).toEqual([['fine'], bad.length]);
    });

    it('reports an undefined child when the turn ends, and still draws it if it comes', async () => {
      const page = await renderPlain([]);
      page.agent.event({type: 'turnStart'});
      await page.send([v08.components({root: column('late')}), begin()]);
      expect(page.errors).toEqual([]);
      page.agent.event({type: 'turnEnd', outcome: 'completed'});
      page.agent.turn(v08.components({other: column()}));
      expect(page.errors).toEqual([
        jasmine.objectContaining({code: 'RENDER_ERROR', componentId: 'root'}),
      ]);
      await page.send(v08.components({late: text('/a', 'here')}));
      expect([page.texts(), page.placeholders()]).toEqual([['here'], 0]);
    });

    it('stops telling an agent that answers each error with another', async () => {
      const page = await renderPlain([]);
      const messages$ = new Subject<unknown>();
      let sent = 0;
      page.ui.connect({messages$, send: () => messages$.next({[`unknown${++sent}`]: {}})});
      messages$.next({});
      expect([sent, page.errors.length]).toEqual([10, 11]);
    });

    it('reaches a listener that subscribes just after connecting to a stream that emits at once', async () => {
      const {ui} = await renderPlain([]);
      ui.connect({messages$: of({}), send: () => undefined});
      expect((await firstValueFrom(ui.errors$)).code).toBe('VALIDATION_FAILED');
    });

    it('reports an action that could not be delivered', async () => {
      const page = await renderPlain(form);
      spyOn(page.agent, 'send').and.callFake(() => Promise.reject(new Error('offline')));
      await page.click();
      await new Promise(resolve => setTimeout(resolve));
      expect(page.errors).toEqual([
        jasmine.objectContaining({
          code: 'TRANSPORT_ERROR',
          message: jasmine.stringContaining('offline'),
        }),
      ]);
    });
  });

  describe('actions', () => {
    it('cannot fire again while one is under way', async () => {
      const page = await renderPlain(form);
      let finish!: () => void;
      const send = spyOn(page.agent, 'send').and.returnValue(
        new Promise<void>(resolve => (finish = resolve)),
      );
      await page.click();
      await page.click();
      expect(send).toHaveBeenCalledTimes(1);
      finish();
      await new Promise(resolve => setTimeout(resolve));
      await page.click();
      expect(send).toHaveBeenCalledTimes(2);
    });

    it('pass through interceptors, which may change or keep them', async () => {
      const page = await renderPlain(form, {
        features: [
          withActionInterceptor(action =>
            action.context['name'] ? {...action, name: 'changed'} : null,
          ),
        ],
      });
      await page.click();
      await page.type(0, 'Ada');
      await page.click();
      expect(page.agent.actions().map(action => action.name)).toEqual(['changed']);
    });

    it('and writes are off in a read-only surface', async () => {
      const page = await renderPlain(form);
      page.readOnly.set(true);
      await page.fixture.whenStable();
      await page.type(0, 'Ada');
      await page.click();
      expect<unknown>([page.ui.surfaces()[0].data(), page.agent.sent]).toEqual([{}, []]);
    });
  });

  describe('snapshots', () => {
    const login = surface(
      [
        {id: 'root', component: 'Column', children: ['name', 'note', 'password', 'pin']},
        {id: 'name', component: 'TextField', label: 'Name', value: {path: '/name'}},
        {id: 'note', component: 'TextField', label: 'Note'},
        {
          id: 'password',
          component: 'TextField',
          label: 'Password',
          variant: 'obscured',
          value: {path: '/password'},
        },
        {id: 'pin', component: 'TextField', label: 'PIN', variant: 'obscured', value: 'secret-0'},
      ],
      {name: '', password: 'secret-1'},
    );

    it('restore a half-filled form, whose input is still unsent, without obscured values', async () => {
      const first = await renderPlain(login);
      expect(JSON.stringify(first.ui.snapshot())).not.toContain('secret');
      for (const [index, value] of ['Ada', 'unbound', 'secret-2', 'secret-3'].entries())
        await first.type(index, value);
      const saved = JSON.stringify(first.ui.snapshot());
      expect(saved).not.toContain('secret');

      const second = asPage(await addConversation([]));
      second.ui.restore(JSON.parse(saved));
      await second.send([
        data('/', {name: ''}),
        components({id: 'extra', component: 'Text', text: ''}),
      ]);
      expect(second.values()).toEqual(['Ada', 'unbound', '', '']);
      expect(second.ui.surfaces()[0].key).toBe(first.ui.surfaces()[0].key);
      expect(second.errors).toEqual([]);
    });

    it('that are damaged or newer change nothing', async () => {
      const page = await renderPlain(login);
      expect(() => page.ui.restore({format: 1, surfaces: [{}]})).toThrowError(/damaged/);
      expect(() => page.ui.restore(null)).toThrowError(/damaged/);
      expect(() => page.ui.restore({format: 2})).toThrowError(/newer release/);
      expect(page.ui.surfaces().length).toBe(1);
    });
  });
});

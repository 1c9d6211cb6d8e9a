import {withActionInterceptor, type A2uiFeature, type A2uiTransport} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {expressReader} from 'a2ui-renderer/protocol/express';
import {httpTransport} from 'a2ui-renderer/transport';
import {data, surface} from '../tests/test-support/messages';
import {renderPlain} from '../tests/test-support/plain-page';
import {line, until} from './test-support/listen';
import {eventStream, serve, wait} from './test-support/serve';

const form = surface(
  [
    {id: 'root', component: 'Column', children: ['title', 'name', 'save']},
    {id: 'title', component: 'Text', text: {path: '/title'}},
    {id: 'name', component: 'TextField', label: 'Name', value: {path: '/name'}},
    {
      id: 'save',
      component: 'Button',
      action: {event: {name: 'save', context: {name: {path: '/name'}}}},
    },
  ],
  {title: 'Sign up', name: ''},
);

async function render(transport: A2uiTransport, ...features: A2uiFeature[]) {
  const page = await renderPlain([], {features});
  page.ui.connect(transport);
  return {...page, shows: (text: string) => until(() => page.texts().includes(text))};
}

describe('a renderer on a transport', () => {
  it('shows the first of 50 components when a model has written a tenth of its message', async () => {
    const text = (id: string) => ({id, component: 'Text', text: `Sales of ${id}`});
    const rows = Array.from({length: 47}, (_, index) => text(`store${index}`));
    const messages = surface([
      {id: 'root', component: 'Row', children: ['today', 'stores']},
      text('today'),
      {id: 'stores', component: 'Row', children: rows.map(({id}) => id)},
      ...rows,
    ]);
    const output = `<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`;
    const tenth = Math.floor(output.length / 10);
    const server = await serve([{steps: [output.slice(0, tenth), wait, output.slice(tenth)]}]);
    const page = await render(httpTransport({url: server.url, modelOutput: true}));

    await page.shows('Sales of today');
    await server.proceed();
    await page.shows('Sales of store46');
    expect([page.texts().length, page.errors]).toEqual([48, []]);
  });

  describe('with Express in the text', () => {
    const express = expressReader(basicCatalog);
    const start = 'Here: <a2ui>root = Column([Text("Sales"), Text("They rose b';
    const rest = 'y half.")])</a2ui>';

    async function expectGrowth(transport: A2uiTransport, proceed: () => Promise<unknown>) {
      const page = await render(transport);
      transport.ask!('Hello');
      await until(() => page.texts().some(text => text.trim() === 'They rose'));
      await proceed();
      await page.shows('They rose by half.');
      expect([page.texts(), page.errors]).toEqual([['Sales', 'They rose by half.'], []]);
      return page;
    }

    it('shows it as it grows over HTTP, on a new surface for each answer', async () => {
      const second = {steps: ['<a2ui>root = Text("Again")</a2ui>']};
      const server = await serve([{steps: [start, wait, rest]}, second]);
      const transport = httpTransport({url: server.url, load: false, express});
      const page = await expectGrowth(transport, () => server.proceed());
      transport.ask('Again');
      await until(() => page.ui.surfaces().length === 2);
      expect(page.errors).toEqual([]);
    });

    it('shows it as it grows over AG-UI', async () => {
      const text = (delta: string) => ({type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta});
      const server = await serve([
        eventStream(text(start), wait, text(rest), {type: 'RUN_FINISHED'}),
      ]);
      await expectGrowth(agUiTransport({url: server.url, express}), () => server.proceed());
    });

    it('shows it as it grows over A2A', async () => {
      const text = (text: string) => ({artifact: 'a', parts: [{text}], append: true});
      const steps = [text(start), wait, text(rest), {status: 'completed'}];
      const server = await serve([{steps}], {a2a: '1.0'});
      await expectGrowth(a2aTransport({url: server.url, express}), () => server.proceed());
    });
  });

  it('keeps what the user typed when AG-UI replays a snapshot', async () => {
    const snapshot = (a2ui_operations: object[]) => ({
      type: 'ACTIVITY_SNAPSHOT',
      messageId: 'a',
      activityType: 'a2ui-surface',
      content: {a2ui_operations},
    });
    const server = await serve([
      eventStream(snapshot(form), wait, snapshot([...form, data('/title', 'Again')]), {
        type: 'RUN_FINISHED',
      }),
    ]);
    const transport = agUiTransport(server);
    const page = await render(transport);
    transport.ask('Hello');
    await page.shows('Sign up');
    await page.type(0, 'Ada');
    await server.proceed();
    await page.shows('Again');
    expect([page.values(), page.errors]).toEqual([['Ada'], []]);
  });

  it("returns an action over A2A with the renderer's capabilities", async () => {
    const reply = (data: object[]) => ({steps: [{message: [{data}]}]});
    const server = await serve([reply(form), reply([data('/title', 'Saved')])], {a2a: '1.0'});
    const transport = a2aTransport(server);
    const page = await render(transport);
    transport.ask('Hello');
    await page.shows('Sign up');
    await page.type(0, 'Ada');
    await page.click();
    await page.shows('Saved');

    const {parts, metadata} = (await server.received()).at(-1)!.body.params.message;
    expect(parts[0].data.action.context).toEqual({name: 'Ada'});
    expect(metadata.a2uiClientCapabilities.supportedCatalogIds).toContain(basicCatalog.id);
  });

  it('sends only the actions that an interceptor confirms', async () => {
    const server = await serve([{steps: form.map(line)}, {steps: [line(data('/title', 'Saved'))]}]);
    const confirm = withActionInterceptor(async action => (action.context['name'] ? action : null));
    const page = await render(httpTransport(server), confirm);
    await page.shows('Sign up');
    await page.click();
    await page.type(0, 'Ada');
    await page.click();
    await page.shows('Saved');
    expect((await server.received()).slice(1).map(({body}) => body.action.context)).toEqual([
      {name: 'Ada'},
    ]);
  });

  it('reports an action that was not delivered', async () => {
    const page = await render(httpTransport(await serve([{steps: form.map(line)}, {status: 401}])));
    await page.shows('Sign up');
    await page.click();
    await until(() => page.errors.length);
    expect(page.errors).toEqual([
      {code: 'TRANSPORT_ERROR', message: jasmine.stringContaining('401')},
    ]);
  });
});

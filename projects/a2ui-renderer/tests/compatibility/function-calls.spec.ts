import {LOCALE_ID} from '@angular/core';
import {defineCatalog, defineFunction, withCatalog} from 'a2ui-renderer';
import type {FunctionDefinition} from 'a2ui-renderer/protocol';
import {data, surface} from '../test-support/messages';
import {plainCatalog} from '../test-support/plain-catalog';
import {renderPlain} from '../test-support/plain-page';
import {basicId, inlineSurface, outboundFaults} from './test-support/wire';

const text = (value: unknown, id = 'root') => ({id, component: 'Text', text: value});
const format = (value: string) => ({call: 'formatString', args: {value}});

function tool(name: string, fields: Partial<FunctionDefinition> = {}) {
  return defineFunction({
    name,
    description: 'Doubles a number.',
    args: {value: {type: 'number'}},
    returns: 'number',
    load: async () => args => Number(args['value']) * 2,
    ...fields,
  });
}

const tools = defineCatalog({
  id: 'urn:tools',
  extends: plainCatalog,
  functions: [
    tool('double'),
    tool('shared', {allowedCallers: 'rendererOrAgent'}),
    tool('remote', {allowedCallers: 'agentOnly'}),
    tool('broken', {allowedCallers: 'agentOnly', run: () => JSON.parse('')}),
  ],
});

describe('functions in a view', () => {
  it('follow the data and LOCALE_ID', async () => {
    const total = format(
      "${formatCurrency(value: /total, currency: 'EUR')} am ${formatDate(value: /day, format: 'd. MMMM')}",
    );
    const {texts, send} = await renderPlain(
      surface([text(total)], {total: 1234.5, day: '2026-03-01'}),
      {
        providers: [{provide: LOCALE_ID, useValue: 'de'}],
      },
    );
    expect(texts()).toEqual(['1.234,50\u00a0€ am 1. März']);

    await send(data('/total', 2));
    expect(texts()).toEqual(['2,00\u00a0€ am 1. März']);
  });

  it("include an app's own, in v0.9 and v1.0, also inside a template", async () => {
    const {texts, errors} = await renderPlain(
      [
        ...surface([text(format('${double(value: /n)} left'))], {n: '4'}, tools.id),
        inlineSurface(
          [text({'@call': 'double', args: {value: 5}})],
          {},
          {surfaceId: 't', catalogId: tools.id},
        ),
      ],
      {catalog: tools},
    );
    expect(texts()).toEqual(['8 left', '10']);
    expect(errors).toEqual([]);
  });

  it('come from the catalog that a v1.0 call names', async () => {
    const call = {'@call': 'double', catalogId: tools.id, args: {value: 3}};
    const {texts} = await renderPlain(inlineSurface([text(call)]), {
      features: [withCatalog(tools)],
    });
    expect(texts()).toEqual(['6']);
  });

  it('never have an effect, even from inside a template', async () => {
    const open = spyOn(window, 'open');
    const {messages} = await renderPlain(
      surface([text(format("${openUrl(url: 'https://a.example')}"))]),
    );

    expect(open).not.toHaveBeenCalled();
    expect(messages()).toEqual([jasmine.stringContaining('only from an action')]);
  });

  it('cannot be one that is for the agent alone', async () => {
    const root = text({'@call': 'remote', args: {value: 1}});
    const {errors} = await renderPlain(inlineSurface([root], {}, {catalogId: tools.id}), {
      catalog: tools,
    });
    expect(errors.map(error => error.code)).toEqual(['INVALID_FUNCTION_CALL']);
  });
});

describe('a local action', () => {
  it('runs on a click, and sends nothing', async () => {
    const open = spyOn(window, 'open');
    const functionCall = {call: 'openUrl', args: {url: format('https://a.example/${/id}')}};
    const {click, agent} = await renderPlain(
      surface([{id: 'root', component: 'Button', action: {functionCall}}], {id: 7}),
    );
    expect(open).not.toHaveBeenCalled();

    await click();
    expect(open).toHaveBeenCalledOnceWith('https://a.example/7', '_blank', 'noopener,noreferrer');
    expect<unknown>(agent.sent).toEqual([]);
  });
});

describe('@index', () => {
  it('counts the rows of the nearest template, and follows a reorder', async () => {
    const row = {'@call': 'formatString', args: {value: '${@index(offset: 1)}. ${id}'}};
    const {texts, send} = await renderPlain(
      inlineSurface(
        [
          {id: 'root', component: 'Row', children: {componentId: 'group', path: '/groups'}},
          {id: 'group', component: 'Row', children: ['number', 'items']},
          text({'@call': '@index'}, 'number'),
          {id: 'items', component: 'Row', children: {componentId: 'item', path: 'items'}},
          text(row, 'item'),
        ],
        {groups: [{items: [{id: 'a'}, {id: 'b'}]}, {items: [{id: 'c'}]}]},
      ),
    );
    expect(texts()).toEqual(['0', '1. a', '2. b', '1', '1. c']);

    await send({...data('/groups/0/items', [{id: 'b'}, {id: 'a'}]), version: '1.0'});
    expect(texts()).toEqual(['0', '1. b', '2. a', '1', '1. c']);
  });

  it('is an error outside a template', async () => {
    const {messages} = await renderPlain(inlineSurface([text({'@call': '@index'})]));
    expect(messages()).toEqual([jasmine.stringContaining('only inside a template')]);
  });
});

describe("the agent's call of a renderer function", () => {
  async function responseTo(name: string, args: object = {value: {'@path': '/n'}}) {
    const {agent, send} = await renderPlain(inlineSurface([text('a')], {n: 21}), {catalog: tools});
    const sent = new Promise(resolve => spyOn(agent, 'send').and.callFake(resolve));
    const callFunction = {'@call': name, catalogId: tools.id, args};
    await send({
      version: '1.0',
      callRendererFunction: {surfaceId: 's', functionCallId: 'c', callFunction},
    });

    expect(outboundFaults([await sent], 'v1.0')).toEqual([]);
    return ((await sent) as {rendererFunctionResponse: object}).rendererFunctionResponse;
  }
  const failure = (code: string) => ({
    functionCallId: 'c',
    error: {code, message: jasmine.any(String)},
  });

  for (const name of ['shared', 'remote']) {
    it(`gets the value of "${name}", which allows it`, async () => {
      expect(await responseTo(name)).toEqual({functionCallId: 'c', value: 42});
    });
  }

  for (const name of ['double', 'unknown', 'openUrl']) {
    it(`is refused for "${name}"`, async () => {
      const open = spyOn(window, 'open');
      expect(await responseTo(name, {url: 'https://a.example'})).toEqual(
        failure('INVALID_FUNCTION_CALL'),
      );
      expect(open).not.toHaveBeenCalled();
    });
  }

  it('hears that the function threw', async () => {
    expect(await responseTo('broken')).toEqual(failure('EXECUTION_ERROR'));
  });
});

describe("the renderer's call of an agent function", () => {
  const stock = {'@call': 'stock', args: {sku: {'@path': '/sku'}}};
  const callsIn = (sent: object[]) =>
    sent.flatMap(
      message =>
        (message as {callAgentFunction?: {functionCallId: string}}).callAgentFunction ?? [],
    );
  const answer = ({functionCallId}: {functionCallId: string}, outcome: object) => ({
    version: '1.0',
    agentFunctionResponse: {functionCallId, ...outcome},
  });

  it('gives a view its value, and never a late answer for earlier arguments', async () => {
    const {agent, send, texts} = await renderPlain(inlineSurface([text(stock)], {sku: 'a'}));
    await send({...data('/sku', 'b'), version: '1.0'});
    const [first, second] = callsIn(agent.sent);
    await send([answer(second, {value: 2}), answer(first, {value: 1})]);

    expect(second).toEqual(
      jasmine.objectContaining({
        surfaceId: 's',
        callFunction: {'@call': 'stock', args: {sku: 'b'}},
      }),
    );
    expect(texts()).toEqual(['2']);
    expect(agent.sent.length).toBe(2);
  });

  it('reports its failure', async () => {
    const {agent, send, messages} = await renderPlain(inlineSurface([text(stock)], {sku: 'a'}));
    await send(answer(callsIn(agent.sent)[0], {error: {code: 'DOWN', message: 'No database'}}));
    expect(messages()).toEqual([jasmine.stringMatching(/stock failed: No database/)]);
  });

  it('can be an action, in a message that the official schema accepts', async () => {
    // The schema asks for a function that the basic catalog has, here from a catalog of the agent's.
    const functionCall = {'@call': 'email', catalogId: `${basicId}#agent`, args: {value: 'a'}};
    const {agent, click} = await renderPlain(
      inlineSurface([{id: 'root', component: 'Button', action: {functionCall}}]),
    );
    await click();

    expect(callsIn(agent.sent)).toEqual([jasmine.objectContaining({callFunction: functionCall})]);
    expect(outboundFaults(agent.sent, 'v1.0')).toEqual([]);
  });
});

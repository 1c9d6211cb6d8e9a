import {signal} from '@angular/core';
import {fireEvent} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {defineTool} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {agUiTransport} from 'a2ui-renderer/ag-ui';
import type {Step} from '../../transport/test-support/script';
import {eventStream, serve} from '../../transport/test-support/serve';
import {renderPanel} from '../test-support/render-panel';

const finished = {type: 'RUN_FINISHED'};
const says = (delta: string) =>
  eventStream({type: 'TEXT_MESSAGE_CONTENT', messageId: delta, delta}, finished);
const call = (toolCallId: string, toolCallName: string, args: object) => ({
  type: 'TOOL_CALL_CHUNK',
  toolCallId,
  toolCallName,
  parentMessageId: 'm',
  delta: JSON.stringify(args),
});
const interrupted = (...interrupts: object[]) => ({
  ...finished,
  outcome: {type: 'interrupt', interrupts},
});

function refundTool() {
  const run = jasmine.createSpy().and.resolveTo({ok: true});
  const args = {amount: {type: 'number', title: 'Amount'}} as const;
  return {
    run,
    tools: [
      defineTool({name: 'refund', title: 'Refund an order', description: 'Refunds.', args, run}),
    ],
  };
}

describe('a chat on AG-UI', () => {
  async function ask(...replies: ReturnType<typeof eventStream>[]) {
    const server = await serve(replies);
    const {run, tools} = refundTool();
    const viewing = signal({'Open order': {id: 1}});
    const chat = renderPanel(agUiTransport({url: server.url, context: viewing}), {tools});
    chat.conversation.ask('Go');
    const last = async () => (await server.received()).at(-1)!.body;
    return {...chat, server, run, viewing, last};
  }

  it('asks about each call in turn, and tells the agent both outcomes and what is viewed now', async () => {
    const chat = await ask(
      eventStream(call('a', 'refund', {amount: 5}), call('b', 'refund', {amount: 6}), finished),
      says('Settled.'),
    );
    await chat.button('Approve');
    expect(chat.page.getByRole('group', {name: 'Refund an order'}).textContent).toMatch(
      /Amount\s*5/,
    );
    expect(chat.run).not.toHaveBeenCalled();
    chat.viewing.set({'Open order': {id: 2}});
    await chat.click('Approve');
    await chat.shows('Amount6');
    await chat.click('Refuse');
    await chat.shows('Settled.');

    const {messages, context, tools} = await chat.last();
    expect(chat.run).toHaveBeenCalledOnceWith({amount: 5}, jasmine.anything());
    expect(messages.slice(2)).toEqual([
      jasmine.objectContaining({toolCallId: 'a', content: '{"ok":true}'}),
      jasmine.objectContaining({
        toolCallId: 'b',
        content: jasmine.stringContaining('user refused'),
      }),
    ]);
    expect(JSON.parse(context[0].value).components.Button).toBeDefined();
    expect(context.at(-1)).toEqual({description: 'Open order', value: '{"id":2}'});
    expect(tools[0].parameters.properties.amount.type).toBe('number');
  });

  it('lets a double click approve one call, and not the one that takes its place', async () => {
    const chat = await ask(
      eventStream(call('a', 'refund', {amount: 5}), call('b', 'refund', {amount: 6}), finished),
    );
    await chat.click('Approve');
    await chat.shows('Amount6');
    fireEvent.click(await chat.button('Approve'), {detail: 2});
    expect(chat.conversation.approvals()).toHaveSize(1);
    expect(chat.run).toHaveBeenCalledTimes(1);
  });

  it('changes its approvals only when a call comes or goes', async () => {
    const chat = await ask(eventStream(call('a', 'refund', {amount: 5}), finished));
    await chat.button('Approve');
    const approvals = chat.conversation.approvals();
    chat.conversation.ask('And another thing');
    expect(chat.conversation.approvals()).toBe(approvals);
    chat.conversation.stop();
    expect(chat.conversation.approvals()).toEqual([]);
  });

  it('lets no second click approve an interrupt', async () => {
    const chat = await ask(eventStream(interrupted({id: 'i', reason: 'confirmation'})));
    fireEvent.click(await chat.button('Approve'), {detail: 2});
    expect(chat.conversation.turns().map(({status}) => status)).toEqual(['needsInput']);
  });

  it('keeps the record of an approved call when the answer then fails', async () => {
    const chat = await ask(eventStream(call('a', 'refund', {amount: 5}), finished), {status: 500});
    await chat.click('Approve');
    await chat.idle();
    chat.conversation.retry(chat.conversation.turns()[0]);
    expect(chat.conversation.turns().map(({status}) => status)).toEqual(['failed']);
    expect(chat.page.queryByRole('button', {name: 'Try again'})).toBeNull();
  });

  it('runs no call that the server sends again, or that an earlier question left open', async () => {
    const asked = (id: string) => ({
      id: `m${id}`,
      role: 'assistant',
      toolCalls: [{id, type: 'function', function: {name: 'refund', arguments: '{"amount":5}'}}],
    });
    const messages = [asked('old'), {id: 'u', role: 'user', content: 'Go'}, asked('a')];
    const snapshot = eventStream({type: 'MESSAGES_SNAPSHOT', messages}, finished);
    const chat = await ask(snapshot, snapshot);
    await chat.click('Approve');
    await chat.idle();
    expect(chat.run).toHaveBeenCalledTimes(1);
    expect(chat.page.getAllByRole('group')).toHaveSize(1);
  });

  it('shows the same arguments when a resumed run streams a call again', async () => {
    const run = eventStream(
      call('a', 'sendMail', {to: 'Ada'}),
      interrupted({id: 'i', reason: 'tool_call', toolCallId: 'a'}),
    );
    const chat = await ask(run, run);
    await chat.click('Approve');
    await chat.idle();
    expect<unknown>(chat.conversation.turns()[1].questions![0].call!.args).toEqual({to: 'Ada'});
  });

  it('withdraws a call when the user stops, and in a snapshot', async () => {
    const chat = await ask(eventStream(call('a', 'refund', {amount: 5}), finished));
    await chat.button('Approve');
    expect(JSON.stringify(chat.conversation.snapshot().turns)).toContain('"withdrawn"');
    await chat.click('Stop');
    await chat.shows('Not run');
    expect([chat.run.calls.count(), (await chat.server.received()).length]).toEqual([0, 1]);
  });

  it('stops an agent that calls tools for ever', async () => {
    const wrong = Array.from({length: 51}, (_, index) =>
      eventStream(
        {...call(`${index}`, 'refund', {amount: 'x'}), parentMessageId: `m${index}`},
        finished,
      ),
    );
    const chat = await ask(...wrong);
    await chat.idle();
    expect(chat.conversation.turns()[0].message).toContain('50 rounds');
  });

  it('shows interrupts as questions, also after a reload, and resumes with all the answers', async () => {
    const properties = {
      quarter: {enum: ['Q1', 'Q2']},
      year: {anyOf: [{type: 'integer'}, {type: 'null'}], title: 'Year'},
    };
    const first = await ask(
      eventStream(
        call('a', 'sendMail', {to: 'ada@example.com'}),
        interrupted(
          {id: 'mail', reason: 'tool_call', toolCallId: 'a', message: 'Send it?'},
          {
            id: 'form',
            reason: 'input_required',
            responseSchema: {type: 'object', properties, required: ['year']},
          },
          {id: 'note', reason: 'other', message: 'Any note?'},
        ),
      ),
      {status: 500},
      says('Filed.'),
    );
    await first.shows('ada@example.com');
    const snapshot = first.conversation.snapshot();
    expect(snapshot.turns[0].status).toBe('needsInput');
    const chat = renderPanel(agUiTransport({url: first.server.url}), {snapshot});
    await chat.click('Refuse');
    await userEvent.selectOptions(chat.page.getByLabelText('quarter'), 'Q2');
    await userEvent.type(chat.page.getByLabelText('Year'), '2031');
    await chat.click('Reply');
    await chat.idle();
    await chat.click('Skip');
    await chat.click('Try again');
    await chat.shows('Filed.');

    const {resume, messages} = await first.last();
    expect(resume).toEqual([
      {interruptId: 'mail', status: 'resolved', payload: {approved: false}},
      {interruptId: 'form', status: 'resolved', payload: {quarter: 'Q2', year: 2031}},
      {interruptId: 'note', status: 'cancelled'},
    ]);
    expect(messages.at(-1).toolCalls[0].id).toBe('a');
  });

  for (const [responseSchema, taken] of [
    [{type: ['integer', 'null']}, ['0', '2']],
    [{type: 'integer', minimum: 0.5}, ['2']],
    [{type: ['integer', 'number'], maximum: 1.5}, ['0', '1.5']],
  ] as const) {
    it(`takes only the numbers that fit ${JSON.stringify(responseSchema)}`, async () => {
      const chat = await ask(eventStream(interrupted({id: 'i', responseSchema})));
      await chat.button('Reply');
      const box = chat.page.getByRole<HTMLInputElement>('spinbutton');
      const isTaken = (value: string) => Object.assign(box, {value}).checkValidity();
      expect(['0', '1.5', '2'].filter(isTaken)).toEqual([...taken]);
    });
  }

  for (const [reason, entry, said] of [
    ['input_required', {status: 'resolved', payload: 'Lyon'}, 'Go'],
    ['confirmation', {status: 'cancelled'}, 'Lyon'],
  ] as const) {
    it(`takes a typed message after an interrupt for ${reason} as ${entry.status}`, async () => {
      const chat = await ask(
        eventStream(interrupted({id: 'i', reason, message: 'Well?'})),
        says('Fine.'),
      );
      await chat.shows('Well?');
      chat.conversation.ask('Lyon');
      await chat.shows('Fine.');
      const {resume, messages} = await chat.last();
      expect([resume, messages.at(-1).content]).toEqual([[{interruptId: 'i', ...entry}], said]);
      expect(chat.element.querySelector('form')).toBeNull();
    });
  }

  it("returns encrypted reasoning with the thread, though the server's snapshot omits it", async () => {
    const seal = (subtype: string, entityId: string) => ({
      type: 'REASONING_ENCRYPTED_VALUE',
      subtype,
      entityId,
      encryptedValue: `sealed ${entityId}`,
    });
    const toolCalls = [{id: 'a', type: 'function', function: {name: 'own', arguments: '{}'}}];
    const chat = await ask(
      eventStream(
        {type: 'REASONING_MESSAGE_CONTENT', messageId: 'r', delta: 'Hm.'},
        seal('message', 'r'),
        call('a', 'own', {}),
        seal('tool-call', 'a'),
        {
          type: 'MESSAGES_SNAPSHOT',
          messages: [
            {id: 'm', role: 'assistant', toolCalls},
            {id: 't', role: 'tool', toolCallId: 'a', content: '1'},
          ],
        },
        finished,
      ),
      says('Two.'),
    );
    chat.conversation.ask('Again');
    await chat.shows('Two.');
    expect((await chat.last()).messages.slice(0, 2)).toEqual([
      {id: 'r', role: 'reasoning', content: 'Hm.', encryptedValue: 'sealed r'},
      {id: 'm', role: 'assistant', toolCalls: [{...toolCalls[0], encryptedValue: 'sealed a'}]},
    ]);
  });
});

for (const a2a of ['1.0', '0.3'] as const) {
  describe(`a chat on A2A ${a2a}`, () => {
    async function ask(first: Step, tools = refundTool().tools) {
      const server = await serve(
        [{steps: [first]}, {steps: [{status: 'completed', parts: [{text: 'Settled.'}]}]}],
        {a2a},
      );
      const chat = renderPanel(a2aTransport({url: server.url, context: () => ({Page: 'Orders'})}), {
        tools,
      });
      chat.conversation.ask('Go');
      const sent = async () =>
        (await server.received()).flatMap(({body}) => body?.params?.message ?? []);
      return {...chat, sent, server};
    }

    it('says that the agent waits for input, until it gets some', async () => {
      const chat = await ask({status: 'input-required', parts: [{text: 'Which order?'}]});
      await chat.shows('waiting for your answer');
      chat.conversation.ask('The first');
      await chat.shows('Settled.');
      expect(chat.element.textContent).not.toContain('waiting for your answer');
      const [first, second] = await chat.sent();
      expect(first.parts[1].data).toEqual({context: {Page: 'Orders'}});
      expect(second.taskId).toBeTruthy();
    });

    it('continues a waiting task after a reload, and shows nothing of it twice', async () => {
      const first = await ask({status: 'input-required', parts: [{text: 'Which order?'}]});
      await first.idle();
      const snapshot = first.conversation.snapshot();
      const chat = renderPanel(a2aTransport({url: first.server.url}), {snapshot});
      chat.conversation.ask('The first');
      await chat.shows('Settled.');
      await chat.idle();
      expect((await first.sent())[1].taskId).toBeTruthy();
      expect<unknown>(chat.conversation.turns()[1].parts).toEqual([{text: 'Settled.'}]);
      expect<unknown>(chat.conversation.snapshot().transport).toEqual({
        contextId: jasmine.any(String),
      });
    });

    it('starts a new task if the agent has forgotten the one that waited', async () => {
      const first = await ask({status: 'input-required'});
      await first.idle();
      const snapshot = {...first.conversation.snapshot(), transport: {taskId: 'gone'}};
      const chat = renderPanel(a2aTransport({url: first.server.url}), {snapshot});
      chat.conversation.ask('The first');
      await chat.shows('Settled.');
      expect((await first.sent())[1].taskId).toBeFalsy();
    });

    it('continues a waiting task when the answer is tried again', async () => {
      const first = await ask({status: 'input-required'});
      await first.idle();
      let failures = 1;
      const flaky = (url: string | URL, init?: RequestInit) =>
        `${init?.body}`.includes('The first') && failures-- > 0
          ? Promise.reject(new TypeError())
          : fetch(url, init);
      const chat = renderPanel(a2aTransport({url: first.server.url, fetch: flaky}), {
        snapshot: first.conversation.snapshot(),
      });
      chat.conversation.ask('The first');
      await chat.click('Try again');
      await chat.shows('Settled.');
      expect((await first.sent())[1].taskId).toBeTruthy();
    });

    it('goes on with the task once the user has signed in', async () => {
      const chat = await ask({status: 'auth-required', parts: [{text: 'Link your calendar.'}]});
      await chat.click('I have signed in');
      await chat.shows('Settled.');
      expect((await chat.sent())[1].taskId).toBeTruthy();
    });

    for (const approval of [true, false]) {
      it(`gives a task the result of a tool (approval: ${approval})`, async () => {
        const callRendererFunction = {
          functionCallId: 'c',
          callFunction: {'@call': 'sum', args: {}},
        };
        const tool = defineTool({name: 'sum', description: 'Adds.', approval, run: () => 3});
        const chat = await ask(
          {status: 'input-required', parts: [{data: {version: '1.0', callRendererFunction}}]},
          [tool],
        );
        if (approval) await chat.click('Approve');
        await chat.shows('Settled.');
        const [first, second] = await chat.sent();
        expect(first.metadata.a2uiTools[0].name).toBe('sum');
        expect(second.taskId).toBeTruthy();
        expect(second.parts[0].data.rendererFunctionResponse).toEqual({
          functionCallId: 'c',
          value: 3,
        });
      });
    }
  });
}

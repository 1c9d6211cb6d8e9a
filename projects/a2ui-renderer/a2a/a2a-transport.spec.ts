import {a2aTransport, type A2aTransportOptions} from 'a2ui-renderer/a2a';
import {action, create, listen, quickly, until, write} from '../transport/test-support/listen';
import type {Reply, Script, Step} from '../transport/test-support/script';
import {serve, wait} from '../transport/test-support/serve';

const uri = (version: string) => `https://a2ui.org/a2a-extension/a2ui/${version}`;
const ui = (data: unknown, mimeType = 'application/json+a2ui') => ({data, metadata: {mimeType}});
const done = {status: 'completed'};
const hi = {text: 'Hi there.'};
const inString = ui(JSON.stringify([create, write(1)]));
const answer = [hi, ui(create), ui(write(1))];

for (const a2a of ['1.0', '0.3'] as const) {
  describe(`a2aTransport with an A2A ${a2a} agent`, () => {
    async function connect(
      replies: (Step[] | Reply)[],
      script: Partial<Script> = {},
      options: Partial<A2aTransportOptions> = {},
    ) {
      const server = await serve(
        replies.map(reply => (Array.isArray(reply) ? {steps: reply} : reply)),
        {a2a, extensions: [{uri: uri('v0.9')}], ...script},
      );
      const retry = {...quickly, attempts: Infinity};
      const sent = async () =>
        (await server.received()).flatMap(({body}) => body?.params?.message ?? []);
      return {server, sent, ...listen(a2aTransport({url: server.url, retry, ...options}))};
    }

    const places: Record<string, Step[]> = {
      'a message': [{message: answer}],
      'the last status': [{status: 'completed', parts: answer}],
      'a status that asks for input': [{status: 'input-required', parts: answer}],
      'a working status, and so in the history': [{status: 'working', parts: answer}, done],
      'an artifact': [{artifact: 'a', parts: answer}, done],
      'pieces of an artifact': [
        {artifact: 'a', parts: [{text: 'Hi '}]},
        {artifact: 'a', parts: [{text: 'there.'}, ui(create)], append: true},
        {artifact: 'a', parts: [ui(write(1))], append: true},
        done,
      ],
      'pieces, then the whole artifact': [
        {artifact: 'a', parts: [{text: 'Hi '}], append: true},
        {artifact: 'a', parts: [{text: 'there.'}, ui(create)], append: true},
        {artifact: 'a', parts: answer},
        done,
      ],
      'tokens in statuses, then their sum': [
        {status: 'working', parts: [{text: 'Hi'}]},
        {status: 'working', parts: [{text: ' there.'}]},
        {status: 'working', parts: answer},
        done,
      ],
      'a status, an artifact and the last status at once': [
        {status: 'working', parts: answer},
        {artifact: 'a', parts: answer},
        {status: 'completed', parts: answer},
      ],
      'a list with the newer MIME type': [
        {message: [hi, ui([create, write(1)], 'application/a2ui+json')]},
      ],
      'a JSON string': [{message: [hi, inString]}],
      'a JSON string in an artifact': [{artifact: 'a', parts: [hi, inString]}, done],
      'a JSON string in the history': [{status: 'working', parts: [hi, inString]}, done],
      'a text with the MIME type': [
        {
          status: 'completed',
          parts: [hi, {text: inString.data as string, metadata: inString.metadata}],
        },
      ],
      'parts without a MIME type, among files and other data': [
        {message: [hi, {raw: 'AAAA'}, {data: {name: 'tool'}}, {data: create}, {data: write(1)}]},
      ],
    };
    for (const [place, steps] of Object.entries(places)) {
      for (const streaming of [true, false]) {
        it(`shows once a reply in ${place} (streaming: ${streaming})`, async () => {
          const link = await connect([steps], {streaming});
          const questions = [{id: jasmine.any(String), kind: 'input'}];
          expect<unknown>(await link.ask()).toEqual(
            place.includes('input') ? {outcome: 'needsInput', questions} : {outcome: 'completed'},
          );
          expect([link.text(), link.messages]).toEqual([hi.text, [create, write(1)]]);
        });
      }
    }

    it('speaks the HTTP+JSON binding', async () => {
      const link = await connect([places['an artifact'], [done]], {rest: true});
      expect(await link.ask()).toEqual({outcome: 'completed'});
      expect([link.text(), link.messages]).toEqual([hi.text, [create, write(1)]]);
      await link.transport.send(action());
      const {body} = (await link.server.received()).at(-1)!;
      expect(JSON.stringify(body)).toContain(`"data":${JSON.stringify(action())}`);
    });

    it('answers with a list an agent that sends lists, where A2A allows it', async () => {
      const wrapped = {
        data: {value: [create]},
        metadata: {...ui(0).metadata, data_part_compat: true},
      };
      const link = await connect([[{message: [a2a === '1.0' ? ui([create]) : wrapped]}], [done]]);
      await link.ask();
      await link.transport.send(action());
      expect(link.messages).toEqual([create]);
      expect((await link.sent())[1].parts[0].data).toEqual(a2a === '1.0' ? [action()] : action());
    });

    it('keeps what is meant to repeat, and parts sentences', async () => {
      const working = (part: object) => ({status: 'working', parts: [part]});
      const texts = ['One moment.', 'Found it', '!', '!'].map(text => working({text}));
      const link = await connect([[...texts, ...[1, 2, 1].map(n => working(ui(write(n)))), done]]);
      await link.ask();
      expect([link.text(), link.messages]).toEqual([
        'One moment.\n\nFound it!!',
        [write(1), write(2), write(1)],
      ]);
    });

    it('tells progress and thoughts from the answer', async () => {
      const link = await connect([
        [
          {status: 'working', parts: [{text: 'Reading…', metadata: {progress: true}}]},
          {artifact: 'a', parts: [{text: 'Hmm', metadata: {adk_thought: true}}, hi]},
          done,
        ],
      ]);
      await link.ask();
      expect(link.events.slice(1, -1)).toEqual([
        {type: 'progress', text: 'Reading…'},
        {type: 'progress', text: 'Hmm'},
        {type: 'text', ...hi},
      ]);
    });

    it('takes A2UI out of the text only if the card does not list the extension', async () => {
      const text = `<a2ui-json>${JSON.stringify(create)}</a2ui-json>`;
      const plain = await connect([[{message: [{text}]}]], {extensions: []});
      const aware = await connect([[{message: [{text}]}]]);
      await Promise.all([plain.ask(), aware.ask()]);
      expect([plain.text(), plain.messages]).toEqual(['', [create]]);
      expect([aware.text(), aware.messages]).toEqual([text, []]);
    });

    it('reads the card on connecting, and negotiates from it', async () => {
      const extensions = ['v0.8', 'v0.9.1', 'v1.0'].map(v => ({
        uri: uri(v),
        params: {acceptsInlineCatalogs: true},
      }));
      const link = await connect([[done]], {extensions}, {inlineCatalogs: true});
      await until(link.transport.card);
      expect(link.transport.card()!.name).toBe('Scripted');
      await link.ask();

      const {headers, path, body} = (await link.server.received())[1];
      expect(path).toBe('/rpc');
      expect(headers[a2a === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions']).toBe(uri('v0.9.1'));
      expect(body.params.message.extensions).toEqual([uri('v0.9.1')]);
      expect(body.params.message.metadata).toEqual({
        asked: {version: 'v0.9.1', inlineCatalogs: true},
      });
    });

    it('sends an action as a data part, with capabilities, fresh headers and the context', async () => {
      let token = 0;
      const link = await connect(
        [[{status: 'completed', parts: [ui(create, 'application/a2ui+json')]}], [done]],
        {},
        {version: 'v0.8', headers: () => ({Authorization: `${++token}`})},
      );
      link.transport.ask('Hello');
      await link.transport.send(action());

      const [, second] = await link.sent();
      expect(second.parts).toEqual([
        jasmine.objectContaining(ui(action(), 'application/a2ui+json')),
      ]);
      expect(second.metadata.asked.version).toBe('v0.8');
      expect(second.contextId).toMatch(/.{8}/);
      expect(second.taskId).toBeUndefined();
      expect((await link.server.received()).map(({headers}) => headers['authorization'])).toEqual([
        '1',
        '2',
        '3',
      ]);
    });

    it('goes on with a task that asked for input, and shows only what is new', async () => {
      const link = await connect(
        [
          [
            {artifact: 'a', parts: [ui(create)]},
            {status: 'input-required', parts: [{text: 'Which? '}]},
          ],
          [{status: 'completed', parts: [{text: 'Saved.'}]}],
        ],
        {streaming: false},
      );
      await link.ask();
      await link.transport.send(action());
      expect((await link.sent())[1].taskId).toMatch(/.{8}/);
      expect([link.text(), link.messages]).toEqual(['Which? Saved.', [create]]);
    });

    it('keeps the context over a reload', async () => {
      const link = await connect([[done], [done], [done]]);
      await link.ask();
      await link.ask();
      const transport = a2aTransport({url: `${link.server.url}/.well-known/agent-card.json`});
      transport.restore(JSON.parse(JSON.stringify(link.transport.save())));
      await listen(transport).ask();
      const [, second, third] = await link.sent();
      expect(third.contextId).toMatch(second.contextId);
    });

    it('cancels the task on the server', async () => {
      const link = await connect([[{artifact: 'a', parts: [hi]}, wait]]);
      const outcome = link.ask();
      await until(link.text);
      link.transport.cancel();
      expect(await outcome).toEqual({outcome: 'cancelled'});
      await until(async () =>
        (await link.server.received()).some(({body}) => /cancel/i.test(body?.method)),
      );
    });

    it('fetches the rest after a dropped connection, and asks only once', async () => {
      const [first, ...rest] = places['pieces of an artifact'];
      const link = await connect([[first, wait, ...rest]]);
      const outcome = link.ask();
      await until(link.text);
      await link.server.drop();
      await link.server.proceed();
      expect(await outcome).toEqual({outcome: 'completed'});
      expect([link.text(), link.messages]).toEqual([hi.text, [create, write(1)]]);
      expect(await link.sent()).toHaveSize(1);
    });

    it('fetches an artifact that is too large for the SDK to stream', async () => {
      const large = write('x'.repeat(4_200_000));
      const link = await connect([[{artifact: 'a', parts: [ui(large)]}, done]]);
      expect(await link.ask()).toEqual({outcome: 'completed'});
      expect(link.messages).toEqual([large]);
    });

    it('gives up on a dropped task that has no more news', async () => {
      const link = await connect([[{artifact: 'a', parts: [hi]}, wait]], {}, {retry: quickly});
      const outcome = link.ask();
      await until(link.text);
      await link.server.drop();
      expect(await outcome).toEqual({
        outcome: 'offline',
        message: jasmine.stringContaining('was lost'),
      });
      expect(link.text()).toBe(hi.text);
    });

    for (const status of [401, 500]) {
      it(`reports a ${status}, and works afterwards`, async () => {
        const link = await connect([{status}, [{message: [hi]}]]);
        expect(await link.ask()).toEqual({
          outcome: 'failed',
          message: jasmine.stringContaining(`(${status})`),
        });
        expect(link.transport.state()).toBe('failed');
        expect(await link.ask()).toEqual({outcome: 'completed'});
        expect(link.transport.state()).toBe('open');
      });
    }

    it("gives a failed task's words as the reason, not as the answer", async () => {
      const link = await connect([[{status: 'failed', parts: [{text: 'The model timed out.'}]}]]);
      expect(await link.ask()).toEqual({outcome: 'failed', message: 'The model timed out.'});
      expect(link.text()).toBe('');
    });
  });
}

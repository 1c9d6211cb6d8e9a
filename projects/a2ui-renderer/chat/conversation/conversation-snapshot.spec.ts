import {TestBed} from '@angular/core/testing';
import {Injector} from '@angular/core';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiConversation, mergeConversations} from 'a2ui-renderer/chat';
import fc from 'fast-check';
import {canvasOf, renderChat} from '../test-support/render-chat';

async function halfFinishedChat() {
  const chat = await renderChat();
  chat.agent.context = 'context-7';
  await chat.type('West?{Enter}');
  chat.agent.emit(canvasOf('West'));
  chat.agent.end();
  await chat.settle();
  await chat.user.type(chat.page.getByRole('textbox', {name: 'Note'}), 'Call');
  await chat.type('East?{Enter}And no');
  chat.agent.say('So far');
  return chat.conversation.snapshot();
}

function unconnected() {
  const providers = [A2uiSurfaceService, A2uiConversation];
  return Injector.create({providers, parent: TestBed.inject(Injector)}).get(A2uiConversation);
}

describe('a conversation snapshot', () => {
  it('brings back the turns, the canvas, the input, the draft and the context', async () => {
    const {page, log, agent, type, conversation} = await renderChat(await halfFinishedChat());
    const valueOf = (name: string) => page.getByRole<HTMLInputElement>('textbox', {name}).value;

    expect(log().textContent).toMatch(/West\?.*East\?.*So far.*Stopped/s);
    expect([valueOf('Note'), valueOf('Message')]).toEqual(['Call', 'And no']);
    expect(agent.context).toBe('context-7');
    expect(agent.questions).toEqual([]);

    await type('w?{Enter}');
    agent.emit(canvasOf('North'));
    agent.end();
    expect(conversation.turns().map(turn => turn.parts.length)).toEqual([1, 1, 1]);
  });

  it('can be shown as history, which takes no input', async () => {
    const {page, readOnly, settle, user, conversation} = await renderChat(await halfFinishedChat());
    readOnly.set(true);
    await settle();
    await user.type(page.getByLabelText('Note'), ' Ada', {skipClick: true});

    expect(page.queryByRole('textbox', {name: 'Message'})).toBeNull();
    expect(page.queryByRole('button', {name: /Try again|First/})).toBeNull();
    expect(page.getByLabelText('Note').matches(':read-only')).toBeTrue();
    expect<unknown>(conversation.canvas()!.data()).toEqual({note: 'Call'});
  });

  it('is refused, by name, if its format is newer', async () => {
    const snapshot = {...(await halfFinishedChat()), format: 2};
    expect(() => unconnected().restore(snapshot)).toThrowError(/format 2/);
  });

  it('either restores or changes nothing, whichever field is damaged', async () => {
    const snapshot = await halfFinishedChat();
    const damage = <T extends object>(target: T) =>
      fc
        .tuple(fc.constantFrom(...Object.keys(target)), fc.jsonValue({maxDepth: 2}))
        .map(([key, value]) => ({...target, [key]: value}));
    const damagedTurn = damage(snapshot.turns[0]).map(turn => ({...snapshot, turns: [turn]}));
    let refusals = 0;

    fc.assert(
      fc.property(fc.oneof(damage(snapshot), damagedTurn, fc.jsonValue()), damaged => {
        const conversation = unconnected();
        conversation.restore(snapshot);
        try {
          conversation.restore(damaged);
        } catch (error) {
          refusals++;
          expect((error as Error).message).toMatch(/damaged|format/);
          expect<unknown>(conversation.snapshot()).toEqual(snapshot);
        }
        unconnected().restore(conversation.snapshot());
      }),
      {seed: 1, numRuns: 100},
    );
    expect(refusals).toBeGreaterThan(50);
  });
});

describe('mergeConversations', () => {
  type Step = 'ask' | 'fail' | 'retry' | 'edit';

  /** Goes on from a snapshot as a tab would, and gives the snapshot that it ends with. */
  async function goOn(from: unknown, tab: string, steps: Step[]) {
    const {conversation, agent} = await renderChat(from);
    for (const [index, step] of steps.entries()) {
      const failed = conversation.turns().find(({status}) => status === 'failed');
      if (step === 'edit')
        agent.emit({version: 'v0.9', updateDataModel: {surfaceId: 'Start', value: {tab}}});
      if (step === 'edit' || (step === 'retry' && !failed)) continue;
      if (step === 'retry') conversation.retry(failed!);
      else conversation.ask(`${tab}${index}`);
      if (step !== 'fail') agent.emit(canvasOf(agent.questions.at(-1)!));
      agent.end(step === 'fail' ? 'failed' : 'completed');
    }
    return JSON.parse(JSON.stringify(conversation.snapshot()));
  }

  function answersIn(snapshot: unknown) {
    const conversation = unconnected();
    conversation.restore(snapshot);
    return conversation.turns().map(({question, parts}) => {
      const ids = parts.map(
        part => 'surfaceKey' in part && conversation.surface(part.surfaceKey)?.id,
      );
      return `${question}: ${ids}`;
    });
  }

  it('keeps each question of both sides once, with its own answer, however often it is merged', async () => {
    const start = await renderChat();
    start.agent.emit(canvasOf('Start'));
    const base = await goOn(start.conversation.snapshot(), 'base', ['ask']);
    const steps = fc.array(fc.constantFrom<Step>('ask', 'fail', 'retry', 'edit'), {maxLength: 4});

    await fc.assert(
      fc.asyncProperty(steps, steps, fc.boolean(), async (a, b, hasBase) => {
        const [mine, theirs] = [await goOn(base, 'a', a), await goOn(base, 'b', b)];
        const merged = mergeConversations(mine, theirs, hasBase ? base : undefined);
        const expected = [...new Set([...answersIn(theirs), ...answersIn(mine)])];

        expect(answersIn(merged)).toEqual(expected);
        expect(answersIn(mergeConversations(mine, merged, base))).toEqual(expected);
        if (hasBase && (a.includes('edit') || b.includes('edit'))) {
          const {surfaces} = JSON.parse(JSON.stringify(merged.surfaces));
          expect(surfaces[0]).toEqual((a.includes('edit') ? mine : theirs).surfaces.surfaces[0]);
        }
      }),
      {seed: 17, numRuns: 25},
    );
  });
});

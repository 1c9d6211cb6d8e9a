import {fireEvent, waitFor} from '@testing-library/dom';
import {renderChat, surfaceOf} from './test-support/render-chat';

const textSurface = (text: string) => surfaceOf(text, {id: 'root', component: 'Text', text});
const eventually = (check: () => boolean) =>
  waitFor(() => check() || Promise.reject(new Error(`Still false: ${check}`)), {timeout: 4000});

describe('the chat', () => {
  it('sends on Enter, and keeps prose and surfaces in their order', async () => {
    const {agent, type, settle, log, page} = await renderChat();
    await type('<b>Sales?</b>{Enter}');
    agent.event({type: 'progress', text: 'Reading sales…'});
    await settle();
    expect(log().textContent).toContain('Reading sales…');

    agent.say('Bef');
    agent.say('ore');
    agent.emit(textSurface('Inline'));
    agent.say('After');
    agent.end();
    await settle();

    expect(agent.questions).toEqual(['<b>Sales?</b>']);
    expect(log().textContent).toMatch(/<b>Sales\?<\/b>.*Before.*Inline.*After/s);
    expect(log().textContent).not.toContain('Reading sales…');
    expect(page.getByRole<HTMLTextAreaElement>('textbox').value).toBe('');
  });

  it('shortens a progress line that would be slow to lay out', async () => {
    const {agent, type, settle, log} = await renderChat();
    await type('Sales?{Enter}');
    agent.event({type: 'progress', text: '売'.repeat(1_000_000)});
    await settle();
    expect(log().querySelector('.activity')!.textContent.trim()).toBe(`${'売'.repeat(4000)}…`);
  });

  it('does not keep every turn of an agent that speaks unasked on the page', async () => {
    const {agent, settle, log} = await renderChat();
    for (let turn = 0; turn < 1010; turn++) {
      agent.event({type: 'turnStart'});
      agent.say(`News ${turn}`);
      agent.end();
    }
    await settle();
    expect(log().querySelectorAll('a2ui-turn-view').length).toBe(20);
    expect(log().textContent).toContain('News 1009');
  });

  it('sends neither on Shift+Enter, nor on the Enter of an IME, nor when blank', async () => {
    const {agent, type, page} = await renderChat();
    await type(' {Enter}売上{Shift>}{Enter}{/Shift}');
    const box = page.getByRole<HTMLTextAreaElement>('textbox');
    fireEvent.keyDown(box, {key: 'Enter', isComposing: true});
    fireEvent.keyDown(box, {key: 'Enter', keyCode: 229});

    expect(agent.questions).toEqual([]);
    expect(box.value).toBe('売上\n');
  });

  it('holds a question back until the last answer has ended', async () => {
    const {agent, conversation, type, settle} = await renderChat();
    await type('One{Enter}Two{Enter}');
    agent.say('First');
    expect(agent.questions).toEqual(['One']);

    agent.end();
    await settle();
    agent.say('Second');

    expect(conversation.turns().map(({said, parts}) => [said, parts])).toEqual([
      ['One', [{text: 'First'}]],
      ['Two', [{text: 'Second'}]],
    ]);
  });

  it('stops, keeps what came, and asks again in place of it', async () => {
    const {agent, type, click, log} = await renderChat();
    await type('Sales?{Enter}');
    agent.emit(textSurface('Partial'));
    await click('Stop');
    expect(log().textContent).toMatch(/Partial.*Stopped/s);

    await click('Try again');

    expect(agent.questions).toEqual(['Sales?', 'Sales?']);
    expect(log().textContent).not.toMatch(/Partial|Stopped|Sales.*Sales/s);
  });

  it('brings back what had come if asking again gets less far', async () => {
    const {agent, type, click, settle, log} = await renderChat();
    await type('Sales?{Enter}');
    agent.emit(textSurface('Partial'));
    agent.end('failed', 'Busy');
    await settle();

    await click('Try again');
    agent.say('Hm');
    agent.end('failed', 'Down');
    await settle();
    expect(log().textContent).toMatch(/Sales.*Partial.*Down/s);
    expect(log().textContent).not.toMatch(/Hm|Busy|Sales.*Sales/s);

    await click('Try again');
    agent.emit(textSurface('Partial'));
    agent.end();
    await settle();
    expect(log().textContent).not.toMatch(/Down|Partial.*Partial/s);
  });

  it('tells a failure from an agent that cannot be reached', async () => {
    const {agent, type, settle, log} = await renderChat();
    await type('One{Enter}');
    agent.end('failed', 'Quota used up');
    await type('Two{Enter}');
    agent.end('offline');
    await settle();

    expect(log().textContent).toMatch(/could not answer.*Quota used up.*No connection/s);
  });

  it('leaves no trace of an action that only updated its surface, but shows one that failed', async () => {
    const {agent, conversation, settle, log} = await renderChat();
    agent.turn(undefined);
    expect(conversation.turns()).toEqual([]);

    agent.event({type: 'turnStart'});
    agent.event({type: 'turnStart'});
    agent.end('offline');
    expect(conversation.busy()).toBeTrue();
    agent.end();
    await settle();
    expect(log().textContent).toContain('No connection');
  });

  it('offers each suggestion until it has been asked', async () => {
    const {agent, click, settle, page} = await renderChat();
    await click('First?');
    agent.end();
    await settle();

    expect(agent.questions).toEqual(['First?']);
    expect(page.getByRole('group').textContent!.trim()).toBe('Second?');
  });

  it('announces an answer once it is whole', async () => {
    const {agent, type} = await renderChat();
    await type('Sales?{Enter}');
    agent.say('Up **4%**');
    agent.end();

    const live = document.querySelector('[aria-live=polite]')!;
    await expectAsync(eventually(() => live.textContent === 'Up 4%')).toBeResolved();
  });

  it('follows the answer, unless the user has scrolled up', async () => {
    const {agent, type, click, settle, log, page} = await renderChat();
    const grow = async () => {
      const height = log().scrollHeight;
      agent.emit(Array.from({length: 20}, () => textSurface(`Line ${Math.random()}`)).flat());
      await eventually(() => log().scrollHeight > height);
      await settle();
    };
    const atEnd = () => log().scrollHeight - log().scrollTop - log().clientHeight < 2;
    await type('Sales?{Enter}');
    await grow();
    await eventually(atEnd);

    log().scrollTop = 10;
    await page.findByRole('button', {name: 'Go to the latest message'});
    await grow();
    expect(log().scrollTop).toBe(10);

    await click('Go to the latest message');
    await grow();
    await eventually(atEnd);
  });

  it('draws only the end of a 500-turn chat, and more on request', async () => {
    const {agent, conversation, settle, click, log} = await renderChat();
    for (let turn = 1; turn <= 500; turn++) {
      conversation.ask(`Question ${turn}.`);
      agent.emit(textSurface(`Answer ${turn}.`));
      agent.end();
    }
    await settle();
    const answers = () => log().textContent!.match(/Answer \d+/g)!;
    expect([answers().at(0), answers().at(-1)]).toEqual(['Answer 481', 'Answer 500']);

    await click('Show earlier messages');
    expect(answers().at(0)).toBe('Answer 461');
  });
});

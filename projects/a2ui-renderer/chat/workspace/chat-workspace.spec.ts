import {within} from '@testing-library/dom';
import {canvasOf, renderChat, surfaceOf} from '../test-support/render-chat';

const noteIn = (canvas: HTMLElement) =>
  within(canvas).getByRole<HTMLInputElement>('textbox', {name: 'Note'});

const noteFor = (surfaceId: string, value: string) => [
  {version: 'v0.9', updateDataModel: {surfaceId, path: '/note', value}},
];
const buttonCanvas = surfaceOf(
  'Form',
  {id: 'root', component: 'Canvas', children: ['submit']},
  {id: 'submit', component: 'Button', child: 'label', action: {event: {name: 'submit'}}},
  {id: 'label', component: 'Text', text: 'Submit'},
);

describe('the workspace', () => {
  it('opens a Canvas beside the chat, and reopens it from its card as it was left', async () => {
    const {agent, settle, click, user, canvas, log} = await renderChat();
    agent.turn(canvasOf('West'));
    await settle();
    await user.type(noteIn(canvas()), 'Call Ada');
    agent.turn(canvasOf('East'));
    await settle();
    expect(canvas().textContent).toContain('East');
    expect(within(log()).queryByRole('textbox')).toBeNull();

    await click(/West/);

    expect(noteIn(canvas()).value).toBe('Call Ada');
    expect(document.activeElement).toBe(canvas());
  });

  it('opens a Canvas whose root comes late, and empties when the agent deletes it', async () => {
    const {agent, settle, canvas, log} = await renderChat();
    const [create, update] = canvasOf('West');
    agent.emit(create);
    await settle();
    agent.emit(update);
    await settle();
    expect(canvas().textContent).toContain('West');

    agent.emit({version: 'v0.9', deleteSurface: {surfaceId: 'West'}});
    await settle();
    expect(canvas().textContent + log().textContent!).not.toContain('West');
  });

  it('shows a Canvas inline in a chat that has no canvas', async () => {
    const {agent, settle, panelOnly, log} = await renderChat();
    panelOnly.set(true);
    agent.turn(canvasOf('West'));
    await settle();

    expect(noteIn(log())).toBeTruthy();
  });

  for (const [direction, widening] of [
    ['ltr', '{ArrowRight}'],
    ['rtl', '{ArrowLeft}'],
  ]) {
    it(`moves its divider by keyboard, within bounds (${direction})`, async () => {
      const {page, user, settle, log, element} = await renderChat();
      element.dir = direction;
      page.getByRole('separator').focus();

      await user.keyboard(widening);
      await settle();
      expect(log().offsetWidth).toBe(360);

      await user.keyboard(`{End}${widening}`);
      await settle();
      expect(log().offsetWidth).toBe(700);
    });
  }

  it('lets chat and canvas take turns where it is narrow', async () => {
    const {agent, settle, click, element, canvas, log} = await renderChat();
    const shown = () => [log(), canvas()].map(e => e.checkVisibility({visibilityProperty: true}));
    element.style.setProperty('--width', '375px');
    agent.turn(canvasOf('West'));
    await settle();
    expect(shown()).toEqual([false, true]);

    await click('Chat');
    expect(shown()).toEqual([true, false]);

    await click('Canvas');
    agent.event({type: 'turnStart'});
    agent.end('failed');
    await settle();
    expect(shown()).withContext('a failure comes to the front').toEqual([true, false]);
  });

  it('shows the chat where it is narrow, if an action is answered there alone', async () => {
    const {agent, settle, click, conversation} = await renderChat();
    agent.turn(buttonCanvas);
    await settle();

    await click('Submit');
    agent.turn(noteFor('Form', 'Sent'));
    expect(conversation.pane()).toBe('canvas');
    expect(conversation.turns().length).withContext('an update in place is no turn').toBe(1);

    await click('Submit');
    agent.event({type: 'turnStart'});
    agent.say('Thanks');
    agent.end();
    expect(conversation.pane()).toBe('chat');
  });
});

describe('an update of an earlier surface', () => {
  async function twoAnswers() {
    const chat = await renderChat();
    for (const name of ['West', 'East']) {
      chat.conversation.ask(`${name}?`);
      chat.agent.emit(canvasOf(name));
      chat.agent.end();
    }
    await chat.settle();
    return chat;
  }

  for (const link of ['with turns', 'whose turn ends before the answer']) {
    it(`comes to the front, once, as the answer to a question on a link ${link}`, async () => {
      const {agent, conversation, settle, canvas, log} = await twoAnswers();
      conversation.ask('Again?');
      if (link !== 'with turns') agent.end();
      agent.emit(noteFor('West', 'First'));
      agent.emit(noteFor('West', 'Second'));
      await settle();

      expect(noteIn(canvas()).value).toBe('Second');
      expect(log().textContent).toMatch(/West\?.*Updated by a later.*East\?.*Again\?.*West/s);
      expect(within(log()).getAllByRole('button', {name: /West/}).length).toBe(1);
    });
  }

  it('moves nothing if nobody asked for it', async () => {
    const {agent, conversation} = await twoAnswers();
    agent.emit(noteFor('West', 'News'));
    agent.turn(noteFor('West', 'More news'));

    expect(conversation.canvas()!.id).toBe('East');
    expect(conversation.turns().map(({parts}) => parts.length)).toEqual([1, 1]);
  });

  it('survives a retry, since the agent will update it again', async () => {
    const {agent, conversation, settle, click, canvas} = await twoAnswers();
    conversation.ask('Again?');
    agent.emit(noteFor('West', 'Half'));
    agent.end('failed');
    await settle();

    await click('Try again');
    agent.emit(noteFor('West', 'Whole'));
    await settle();

    expect(noteIn(canvas()).value).toBe('Whole');
  });
});

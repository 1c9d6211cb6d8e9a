import {within} from '@testing-library/dom';
import {canvasOf, renderChat} from '../test-support/render-chat';

const noteIn = (canvas: HTMLElement) =>
  within(canvas).getByRole<HTMLInputElement>('textbox', {name: 'Note'});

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
});

import {screen, waitFor} from '@testing-library/dom';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, press, settle} from '../../tests/test-support/user';
import {texts} from '../test-support/layout';

const modal = {id: 'root', component: 'Modal', trigger: 'trigger', content: 'content'};
const content = {id: 'content', component: 'Text', text: {path: '/text'}};
const button = {id: 'trigger', component: 'Button', child: 'Open', action: {event: {name: 'open'}}};

const show = (...trigger: object[]) =>
  renderSurface(surface([modal, content, ...texts('Open'), ...trigger], {text: 'Hello'}));

function closed() {
  return waitFor(() => {
    if (screen.queryByRole('dialog')) throw new Error('The dialog is open.');
  });
}

describe('Modal', () => {
  it("opens from a Button, which is the only button, and sends that Button's action", async () => {
    const {agent} = await show(button);
    expect(screen.getAllByRole('button').length).toBe(1);
    expect(screen.queryByText('Hello')).toBeNull();

    await press('{Tab}{Enter}');
    expect(screen.getByRole('dialog', {name: 'Open'}).innerText).toContain('Hello');
    expect(agent.actions().map(action => action.name)).toEqual(['open']);
  });

  it('stays shut while a check blocks its Button', async () => {
    await show({...button, checks: [{condition: false, message: 'Not yet'}]});
    await click('button', 'Open');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  for (const key of ['{Enter}', ' ']) {
    it('opens from other triggers with "' + key + '", and Escape brings focus back', async () => {
      const {getSurface} = await show({id: 'trigger', component: 'Card', child: 'Open'});
      await press('{Tab}' + key);
      const dialog = await (await getSurface()).getDialog();

      await dialog!.close();
      await closed();
      expect(document.activeElement).toBe(screen.getByRole('button', {name: 'Open'}));
    });
  }

  it('puts no button around a Button deep in its trigger', async () => {
    await show({id: 'trigger', component: 'Card', child: 'inner'}, {...button, id: 'inner'});
    await click('button', 'Open');
    expect(screen.getByRole('dialog')).toBeTruthy();
  });

  it('names a trigger that has no words', async () => {
    await show({id: 'trigger', component: 'Image', url: ''});
    expect(screen.getByRole('button', {name: 'Open dialog'})).toBeTruthy();
  });

  it('keeps its dialog open and up to date through re-sends', async () => {
    const {send} = await show(button);
    await click('button', 'Open');
    const dialog = screen.getByRole('dialog');

    await send([components(modal, button, content), data('/text', 'Changed')]);
    expect(dialog.innerText).toContain('Changed');
    await send([components({...modal, content: 'Other'}, ...texts('Other'))]);
    expect(dialog.innerText).toContain('Other');

    await click('button', 'Close');
    await closed();
  });

  it('closes its dialog when it goes', async () => {
    const {send} = await show(button);
    await click('button', 'Open');
    await send([components({id: 'root', component: 'Text', text: 'Done'})]);
    await expectAsync(closed()).toBeResolved();
  });

  for (const [title, trigger] of Object.entries({
    'blank text': {component: 'Text', text: ' '},
    'an empty Row': {component: 'Row', children: []},
  })) {
    it(`shows its content in place of ${title}, until there is a trigger`, async () => {
      const {element, send} = await show({id: 'trigger', ...trigger});
      expect([element.innerText.trim(), screen.queryByRole('button')]).toEqual(['Hello', null]);

      await send(components(button));
      expect(element.innerText.trim()).toBe('Open');
    });
  }

  for (const [title, trigger] of Object.entries({
    'a blank Button': [
      {...button, child: 'label'},
      {id: 'label', component: 'Text', text: {path: '/label'}},
    ],
    'a trigger that never arrives': [],
  })) {
    it(`shows its content in place of ${title}, once the agent has finished`, async () => {
      const {agent, element, send} = await renderSurface([]);
      agent.event({type: 'turnStart'});
      await send(surface([modal, content, ...trigger], {text: 'Hello'}));
      expect(element.innerText).not.toContain('Hello');

      agent.event({type: 'turnEnd', outcome: 'completed'});
      await settle();
      expect([element.innerText.trim(), screen.queryByRole('button')]).toEqual(['Hello', null]);

      await send(data('/text', 'Changed'));
      expect(element.innerText.trim()).toBe('Changed');
      await send(components(button, ...texts('Open')));
      expect(element.innerText.trim()).toBe('Open');
    });
  }

  it('keeps its content behind a Button with only an Icon', async () => {
    const {agent} = await show(
      {...button, child: 'icon'},
      {id: 'icon', component: 'Icon', name: 'info'},
    );
    agent.turn(undefined);
    await settle();
    expect(screen.queryByText('Hello')).toBeNull();
  });

  it('shows its content when it names no trigger', async () => {
    spyOn(console, 'warn');
    const {element} = await renderSurface(
      surface([{...modal, trigger: undefined}, content], {text: 'Hello'}),
    );
    expect(element.innerText.trim()).toBe('Hello');
  });

  it('keeps its content behind an Icon', async () => {
    await show({id: 'trigger', component: 'Icon', name: 'info'});
    expect(screen.queryByText('Hello')).toBeNull();
  });
});

import {withCatalog} from 'a2ui-renderer';
import {businessCatalog} from 'a2ui-renderer/business';
import {withSurfaceLocking} from 'a2ui-renderer/chat';
import {surface} from '../../tests/test-support/messages';
import {renderChat, surfaceOf} from '../test-support/render-chat';

const locking = withSurfaceLocking(({name}) => name === 'Submit');
const update = {version: 'v0.9', updateDataModel: {surfaceId: 'form', path: '/error', value: 'No'}};

async function showForm() {
  const chat = await renderChat(undefined, locking);
  const buttons = ['Submit', 'Search'].flatMap(name => [
    {id: name, component: 'Button', child: `${name}Text`, action: {event: {name}}},
    {id: `${name}Text`, component: 'Text', text: name},
  ]);
  const root = {id: 'root', component: 'Row', children: ['Submit', 'Search']};
  chat.agent.turn(surfaceOf('form', root, ...buttons));
  await chat.settle();
  const answer = async (button: string, more?: object, outcome?: 'failed') => {
    await chat.click(button);
    chat.agent.event({type: 'turnStart'});
    chat.agent.say('Noted');
    if (more) chat.agent.emit(more);
    chat.agent.end(outcome);
    await chat.settle();
  };
  return {...chat, answer};
}

const isLocked = ({page}: Awaited<ReturnType<typeof renderChat>>) =>
  page.getByRole('button', {name: 'Submit'}).ariaDisabled === 'true';

describe('withSurfaceLocking', () => {
  it('locks a form that was answered, through a reload, until the agent updates it', async () => {
    const chat = await showForm();
    await chat.answer('Submit');
    await chat.click('Submit');
    expect(chat.agent.actions().length).toBe(1);

    const reloaded = await renderChat(chat.conversation.snapshot(), locking);
    expect(isLocked(reloaded)).toBeTrue();
    reloaded.agent.turn(update);
    await reloaded.settle();
    expect(isLocked(reloaded)).toBeFalse();
  });

  it("turns a Table's fields into text, also after a reload", async () => {
    const features = [locking, withCatalog(businessCatalog)];
    const chat = await renderChat(undefined, ...features);
    const columns = [{key: 'count', type: 'number', editable: true}];
    const list = [
      {id: 'root', component: 'Column', children: ['table', 'Submit']},
      {id: 'table', component: 'Table', rows: {path: '/rows'}, columns},
      {id: 'Submit', component: 'Button', child: 'text', action: {event: {name: 'Submit'}}},
      {id: 'text', component: 'Text', text: 'Submit'},
    ];
    chat.agent.turn(surface(list, {rows: [{count: 1}]}, businessCatalog.id));
    await chat.settle();
    await chat.user.type(chat.page.getByRole('textbox', {name: /count/i}), '2');
    await chat.click('Submit');
    chat.agent.event({type: 'turnStart'});
    chat.agent.say('Noted');
    chat.agent.end();
    await chat.settle();
    const cell = ({element}: typeof chat) => element.querySelector('td')!.textContent.trim();
    expect(cell(chat)).toBe('12');
    expect(cell(await renderChat(chat.conversation.snapshot(), ...features))).toBe('12');
  });

  it('leaves it open after another action, an error on the form, or a failure', async () => {
    const chat = await showForm();
    await chat.answer('Search');
    expect(isLocked(chat)).toBeFalse();
    await chat.answer('Submit', update);
    expect(isLocked(chat)).toBeFalse();
    await chat.answer('Submit', undefined, 'failed');
    expect(isLocked(chat)).toBeFalse();
    expect(chat.agent.actions().length).toBe(3);
  });
});

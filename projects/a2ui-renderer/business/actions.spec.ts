import {screen, waitFor, waitForElementToBeRemoved, within} from '@testing-library/dom';
import {businessCatalog} from 'a2ui-renderer/business';
import {
  businessComponents,
  defineCatalog,
  defineFunction,
  implementComponent,
} from 'a2ui-renderer/protocol';
import {A2uiConfirmationHarness, A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {A2uiButton} from '../material/button/button';
import {violationsIn, wcag} from '../tests/test-support/axe';
import {components, data} from '../tests/test-support/messages';
import {click, field, fill, press, settle, visibleText} from '../tests/test-support/user';
import {
  at,
  button,
  call,
  column,
  localButton,
  renderFlow,
  requiredField,
  text,
  textField,
} from './test-support/render-flow';

describe('disabled', () => {
  const inputs = [
    textField('name'),
    {id: 'box', component: 'CheckBox', label: 'box', value: at('/box')},
    {id: 'day', component: 'DateTimeInput', label: 'day', value: at('/day'), enableDate: true},
    {id: 'level', component: 'Slider', label: 'level', value: at('/level'), max: 5},
    {id: 'pick', component: 'ChoicePicker', options: [{label: 'x', value: 'x'}], value: at('/x')},
  ];
  const ids = inputs.map(({id}) => id);
  const usable = () =>
    [...document.querySelectorAll<HTMLInputElement>('a2ui-surface :is(input, button)')].filter(
      control => !control.disabled && control.ariaDisabled !== 'true',
    );

  it('turns each input and Button off, and on again', async () => {
    const disabled = at('/off');
    const {send, agent} = await renderFlow(
      [
        column('root', [...ids, 'Send']),
        ...inputs.map(input => ({...input, disabled})),
        button('Send', {disabled}),
      ],
      {off: true},
    );
    expect(usable()).toEqual([]);
    await click('button', 'Send');
    expect(agent.sent).toEqual([]);
    await send(data('/off', false));
    expect(usable().length).toBeGreaterThan(5);
  });

  it('lets no disabled field hold an action', async () => {
    const {agent} = await renderFlow([
      column('root', ['name', 'group', 'Send']),
      requiredField('name', {disabled: true}),
      column('group', ['city'], {disabled: true}),
      requiredField('city'),
      button('Send'),
    ]);
    await click('button', 'Send');
    expect(agent.actions().length).toBe(1);
  });

  it('locks a surface from its root, also after a snapshot', async () => {
    const agent = new A2uiScriptedAgent({onAction: () => data('/locked', true)});
    const root = column('root', [...ids, 'Send'], {disabled: at('/locked')});
    const {reload} = await renderFlow([root, ...inputs, button('Send')], {}, {agent});
    await click('button', 'Send');
    await click('button', 'Send');
    await reload();
    expect(usable()).toEqual([]);
    await click('button', 'Send');
    expect(agent.actions().length).toBe(1);
  });
});

describe('confirm', () => {
  const list = [
    column('root', ['name', 'Pay']),
    requiredField('name'),
    button('Pay', {confirm: at('/question')}),
  ];
  const filled = {name: 'Ada', question: 'Pay now?'};
  const asked = () => screen.findByRole('alertdialog');

  it('asks only once the fields are valid, and sends on a yes alone', async () => {
    const {agent, loader} = await renderFlow(list, {question: 'Pay now?'});
    await click('button', 'Pay');
    expect(document.activeElement).toBe(field('name'));
    expect(screen.queryByRole('alertdialog')).toBeNull();

    await fill('name', 'Ada');
    await click('button', 'Pay');
    expect(await violationsIn(await asked(), wcag)).toEqual([]);
    let dialog = await loader.getHarness(A2uiConfirmationHarness);
    expect(await dialog.getQuestion()).toBe('Pay now?');
    await dialog.cancel();
    await settle();
    expect(agent.sent).toEqual([]);

    await click('button', 'Pay');
    await asked();
    dialog = await loader.getHarness(A2uiConfirmationHarness);
    await dialog.confirm();
    await settle();
    expect(agent.actions().map(({context}) => context)).toEqual([{all: filled}]);
  });

  it('asks even if its question has not arrived, and a second Enter is no yes', async () => {
    const {agent} = await renderFlow(list, {name: 'Ada'});
    await click('button', 'Pay');
    expect((await asked()).innerText).toContain('Are you sure?');
    await press('{Enter}');
    expect(agent.sent).toEqual([]);
  });

  it('asks once, though a check has to load after the yes', async () => {
    let arrive!: (run: () => boolean) => void;
    const slow = defineFunction({
      name: 'slow',
      description: '',
      args: {},
      returns: 'boolean',
      load: () => new Promise(resolve => (arrive = resolve)),
    });
    const catalog = defineCatalog({id: 'own', extends: businessCatalog, functions: [slow]});
    const {agent, ...page} = await renderFlow(list, filled, {catalog});
    await click('button', 'Pay');
    const yes = within(await asked()).getByRole('button', {name: 'Pay'});
    const checks = [{condition: call('slow', {}), message: 'No'}];
    const sending = page.send(components(textField('name', {checks})));
    await waitFor(() => arrive.length);
    yes.click();
    await waitForElementToBeRemoved(yes);
    await new Promise(resolve => setTimeout(resolve));
    arrive(() => true);
    await sending;
    await settle();
    expect(agent.actions().length).toBe(1);
  });

  it('closes when its Button goes', async () => {
    const {agent, send} = await renderFlow(list, filled);
    await click('button', 'Pay');
    await asked();
    await send(components(column('root', ['name'])));
    await settle();
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(agent.sent).toEqual([]);
  });

  it("asks for a team's own Button too", async () => {
    const own = implementComponent(businessComponents.Button, {component: A2uiButton});
    const catalog = defineCatalog({id: 'own', extends: businessCatalog, components: [own]});
    const confirm = spyOn(window, 'confirm').and.returnValue(false);
    const {agent} = await renderFlow(list, filled, {catalog});
    await click('button', 'Pay');
    expect(confirm).toHaveBeenCalledOnceWith('Pay now?');
    expect(agent.sent).toEqual([]);
  });
});

describe('Local actions', () => {
  const items = [
    {id: 1, name: 'A', price: 0.1},
    {id: 2, name: 'B', price: 0.2},
  ];
  const show = (rows: unknown = items) =>
    renderFlow(
      [
        column('root', ['rows', 'total', 'Add', 'Send']),
        column('rows', {componentId: 'row', path: '/items'}),
        column('row', ['price', 'Remove']),
        {
          id: 'price',
          component: 'TextField',
          variant: 'number',
          label: at('name'),
          value: at('price'),
        },
        localButton('Remove', 'removeRow', {}),
        localButton('Add', 'addRow', {path: '/items', value: {name: 'New', price: null}}),
        text(
          'total',
          call('formatString', {value: "Total ${sum(values: /items, field: 'price')}."}),
        ),
        button('Send'),
      ],
      {items: rows},
    );
  const remove = async (index: number) => {
    screen.getAllByRole('button', {name: 'Remove'})[index].click();
    await settle();
  };

  it('add and remove rows under a live total, with no call to the agent', async () => {
    const {model, agent, errors} = await show();
    expect(visibleText()).toContain('Total 0.3.');
    await click('button', 'Add');
    await fill('New', '0.40');
    expect(visibleText()).toContain('Total 0.7.');
    await remove(0);
    expect(field('New').value).toBe('0.40');
    expect(model()).toEqual({
      items: [items[1], {name: 'New', price: 0.4, id: jasmine.stringMatching(/^new-/)}],
    });
    expect([agent.sent, errors]).toEqual([[], []]);
  });

  for (const [kind, rows] of Object.entries({
    'with ids': items,
    'without ids': items.map(({id, ...row}) => row),
    'of a map': {a: items[0], b: items[1]},
  })) {
    it(`move unreadable text with rows ${kind}, and drop it with its own row`, async () => {
      const {agent} = await show(rows);
      await fill('B', '1-2');
      await remove(0);
      expect(field('B').value).toBe('1-2');
      await click('button', 'Send');
      expect(agent.sent).toEqual([]);
      await remove(0);
      await click('button', 'Add');
      expect(field('New').value).toBe('');
      await click('button', 'Send');
      expect(agent.sent.length).toBe(1);
    });

    it(`keep rows ${kind} when the agent sends its old data again`, async () => {
      const {send, model, reload} = await show(rows);
      await fill('B', '5');
      await click('button', 'Add');
      await fill('New', '7');
      await remove(0);
      const entered = model()['items'];
      await send(data('/', {items: rows, more: 1}));
      await send(data('/items', rows));
      expect(model()).toEqual({items: entered, more: 1});
      await reload();
      expect(visibleText()).toContain('Total 12.');
    });
  }

  it("give way to the agent's new list, and to its old one once they were sent", async () => {
    const {send, model} = await show();
    await click('button', 'Add');
    await send(data('/items/2/note', 'Seen'));
    expect(field('New')).toBeTruthy();
    await click('button', 'Send');
    await send(data('/items', items));
    expect(model()).toEqual({items});

    await click('button', 'Add');
    await send(data('/items', [items[0]]));
    expect(model()).toEqual({items: [items[0]]});
  });

  it('set a value, or an object over what was typed in it', async () => {
    const {model, send} = await renderFlow(
      [
        column('root', ['zip', 'Copy', 'Agree']),
        textField('zip', {variant: 'number', value: at('/to/zip')}),
        localButton('Copy', 'setValue', {path: '/to', value: at('/from')}),
        localButton('Agree', 'setValue', {path: '/agreed', value: true}),
      ],
      {from: {zip: 1010}, to: {zip: null}},
    );
    await fill('zip', '1-');
    await click('button', 'Copy');
    await click('button', 'Agree');
    await send(data('/', {from: {zip: 1010}, to: {zip: null}}));
    expect(field('zip').value).toBe('1010');
    expect(model()).toEqual({from: {zip: 1010}, to: {zip: 1010}, agreed: true});
  });

  it('remove a row by its id or its index, and name what is wrong', async () => {
    const buttons = [
      localButton('Id', 'removeRow', {path: '/items', id: 2}),
      localButton('Index', 'removeRow', {path: '/items', index: 0}),
      localButton('Lost', 'removeRow', {path: '/items'}),
      localButton('Text', 'addRow', {path: '/name'}),
      localButton('All', 'setValue', {path: '/', value: 1}),
    ];
    const ids = buttons.map(([{id}]) => id);
    const start = {name: 'Ada', items: [...items, {id: 3}]};
    const {model, errors} = await renderFlow([column('root', ids), ...buttons], start);
    for (const id of ['Id', ...ids]) await click('button', id);
    expect(model()).toEqual({name: 'Ada', items: [{id: 3}]});
    expect(errors.map(({message}) => message)).toEqual(
      [/has no such row/, /"id" or "index"/, /holds no list/, /must name a place/].map(cause =>
        jasmine.stringMatching(cause),
      ),
    );
  });

  it('never run to give a property its value', async () => {
    const value = call('formatString', {value: "${setValue(path: '/x', value: 1)}"});
    const {model, errors} = await renderFlow([text('root', value)], {});
    expect(model()).toEqual({});
    expect(errors[0].message).toContain('only from an action');
  });
});

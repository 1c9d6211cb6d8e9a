import {MatButtonHarness} from '@angular/material/button/testing';
import {MatFormFieldHarness} from '@angular/material/form-field/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {data, surface} from '../test-support/messages';
import {renderPlain} from '../test-support/plain-page';
import {renderSurface} from '../test-support/render-surface';
import {button, inlineSurface} from './test-support/wire';

const value = {path: '/value'};
const message = 'Not yet';

/** Whether a button with this check fires, first with no data and then with each value. */
async function verdicts(check: object, ...values: unknown[]) {
  const root = {id: 'root', component: 'Button', action: {event: {name: 'go'}}, checks: [check]};
  const {agent, click, send, errors} = await renderPlain(surface([root]));
  const fired = [];
  for (const next of [undefined, ...values]) {
    await send(data('/value', next));
    const before = agent.actions().length;
    await click();
    fired.push(agent.actions().length > before);
  }
  return {fired, errors};
}

describe('a check on an action', () => {
  it('counts missing data in `and` as false', async () => {
    const condition = {call: 'and', args: {values: [value, true]}};
    expect((await verdicts({condition, message}, true, null)).fired).toEqual([false, true, false]);
  });

  it('counts the items of a list for `length`', async () => {
    const condition = {call: 'length', args: {value, min: 2}};
    const {fired} = await verdicts({condition, message}, ['one'], ['a', 'b'], 42);
    expect(fired).toEqual([false, false, true, true]);
  });

  it('may be written as a call with a message', async () => {
    const {fired} = await verdicts({call: 'numeric', args: {value, max: 5}, message}, '', '4', '6');
    expect(fired).toEqual([false, false, true, false]);
  });

  it('blocks for an error, but not for a warning', async () => {
    const results = [{valid: false, severity: 'warning'}, {valid: false}];
    expect((await verdicts({condition: value, message}, ...results)).fired).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('that cannot run is reported once, and does not block', async () => {
    const condition = {call: 'regex', args: {value, pattern: '(a)\\1'}};
    const {fired, errors} = await verdicts({condition, message}, 'b');

    expect(fired).toEqual([true, true]);
    expect(errors.map(error => error.message)).toEqual([jasmine.stringContaining('not supported')]);
  });
});

describe('checks in Material', () => {
  const condition = {'@call': 'email', args: {value: {'@path': '/email'}}};

  async function form(check: object) {
    const {loader} = await renderSurface(
      inlineSurface([
        {id: 'root', component: 'Column', children: ['email', 'Send']},
        {
          id: 'email',
          component: 'TextField',
          label: 'Email',
          value: {'@path': '/email'},
          '@checks': [check],
        },
        ...button('Send', {action: {event: {name: 'send'}}, '@checks': [check]}),
      ]),
    );
    return async (text: string) => {
      const input = await loader.getHarness(MatInputHarness);
      await input.setValue(text);
      await input.blur();
      return {
        errors: await (await loader.getHarness(MatFormFieldHarness)).getTextErrors(),
        disabled: await (await loader.getHarness(MatButtonHarness)).isDisabled(),
      };
    };
  }

  it('show their message and disable the button until they pass', async () => {
    const enter = await form({condition, message});
    expect(await enter('ada')).toEqual({errors: [message], disabled: true});
    expect(await enter('ada@example.com')).toEqual({errors: [], disabled: false});
  });

  it('still say that something is wrong where v1.0 gives no message', async () => {
    const enter = await form({condition});
    expect((await enter('ada')).errors).toEqual([jasmine.stringMatching(/\w/)]);
  });
});

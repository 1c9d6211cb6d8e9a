import {MatCheckboxHarness} from '@angular/material/checkbox/testing';
import {screen} from '@testing-library/dom';
import {data} from '../../tests/test-support/messages';
import {held, renderInput} from '../../tests/test-support/render-input';
import {press, visibleText} from '../../tests/test-support/user';

const terms = {component: 'CheckBox', label: 'I agree'};

describe('CheckBox', () => {
  it('writes booleans, and follows the data', async () => {
    const {loader, send, sentValue} = await renderInput(terms, false);
    const box = await loader.getHarness(MatCheckboxHarness.with({label: 'I agree'}));

    await box.check();
    expect(await sentValue()).toBeTrue();

    await send([data('/value', false)]);
    expect(await box.isChecked()).toBeFalse();
  });

  it('toggles by keyboard, and shows a failing check only then', async () => {
    const checks = [{condition: {path: '/value'}, message: 'Agree to go on'}];
    const {sentValue} = await renderInput({...terms, checks}, false);
    expect(visibleText()).not.toContain('Agree to go on');

    screen.getByRole('checkbox').focus();
    await press(' ');
    expect(await sentValue()).toBeTrue();

    await press(' ');
    expect(await sentValue()).toBe(held);
    expect(screen.getByRole('checkbox', {description: 'Agree to go on'})).toBeTruthy();
  });

  it('takes its name and description from `accessibility`', async () => {
    await renderInput({...terms, accessibility: {label: 'Agree to terms', description: 'Binding'}});
    expect(
      screen.getByRole('checkbox', {name: 'Agree to terms', description: 'Binding'}),
    ).toBeTruthy();
  });

  it('has a name without a label', async () => {
    await renderInput({...terms, label: ''});
    expect(screen.getByRole('checkbox', {name: 'Checkbox'})).toBeTruthy();
  });
});

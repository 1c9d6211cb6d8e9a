import {MAT_FORM_FIELD_DEFAULT_OPTIONS} from '@angular/material/form-field';
import {MatFormFieldHarness} from '@angular/material/form-field/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {fireEvent, screen} from '@testing-library/dom';
import {components, data, surface} from '../../test-support/messages';
import {renderSurface} from '../../test-support/render-surface';
import {renderInput, requiredCheck} from '../../test-support/render-input';
import {field, fill, press, settle, visibleText} from '../../test-support/user';

const note = {component: 'TextField', label: 'Note'};

describe('TextField', () => {
  it('shows a value from the agent that undoes a keystroke before the next paint', async () => {
    const root = {id: 'root', ...note, value: {path: '/name'}};
    const {element, send} = await renderSurface(surface([root]));
    const box = element.querySelector('input')!;
    Object.assign(box, {value: 'A'}).dispatchEvent(new Event('input'));
    await send(data('/name', ''));
    expect(box.value).toBe('');
  });

  it('writes each keystroke, and follows the data', async () => {
    const {loader, send, sentValue} = await renderInput(note, 'Hi');
    const input = await loader.getHarness(MatInputHarness);
    expect(await input.getValue()).toBe('Hi');

    await input.setValue('007');
    expect(await sentValue()).toBe('007');

    await send([data('/value', 'From the agent')]);
    expect(await input.getValue()).toBe('From the agent');
  });

  it('keeps line breaks in long text', async () => {
    const {sentValue} = await renderInput({...note, variant: 'longText'});
    field('Note').focus();
    await press('a{Enter}b');
    expect(await sentValue()).toBe('a\nb');
  });

  it('masks obscured text, and asks the browser not to fill it', async () => {
    const {loader} = await renderInput({...note, variant: 'obscured'}, 'hunter2');
    expect(await (await loader.getHarness(MatInputHarness)).getType()).toBe('password');
    expect(field('Note').autocomplete).toBe('new-password');
    expect(visibleText()).not.toContain('hunter2');
  });

  it('refuses letters in a number, and writes it as text', async () => {
    const {sentValue} = await renderInput({...note, variant: 'number'});
    field('Note').focus();
    await press('x1e2.5y');
    expect(field('Note').value).toBe('12.5');
    expect(await sentValue()).toBe('12.5');
  });

  it('takes a date with a calendar', async () => {
    const {sentValue} = await renderInput({...note, variant: 'date'}, '2031-01-01');
    expect(field('Note').value).toBe('1/1/2031');
    expect(screen.getAllByRole('button', {name: 'Open calendar'})).toHaveSize(1);

    await fill('Note', '2/3/2031');
    expect(await sentValue()).toBe('2031-02-03');
  });

  describe('during an update', () => {
    it('keeps focus and caret', async () => {
      const {send} = await renderInput(note, 'abcdef');
      const input = field('Note');
      input.focus();
      input.setSelectionRange(2, 4);

      await send([
        components({id: 'input', ...note, label: 'Remark', value: {path: '/value'}}),
        data('/value', 'ABCDEFG'),
      ]);

      expect(document.activeElement).toBe(field('Remark'));
      expect([input.value, input.selectionStart, input.selectionEnd]).toEqual(['ABCDEFG', 2, 4]);
    });

    it('lets a composition finish, and win', async () => {
      const {send, sentValue} = await renderInput(note, '');
      const input = field('Note');
      input.focus();
      fireEvent.compositionStart(input);
      fireEvent.input(input, {target: {value: 'にほ'}, isComposing: true});

      await send([data('/value', 'From the agent')]);
      expect(input.value).toBe('にほ');

      fireEvent.compositionEnd(input);
      await settle();
      expect(input.value).toBe('にほ');
      expect(await sentValue()).toBe('にほ');
    });
  });

  describe('checks', () => {
    const email = {
      condition: {call: 'email', args: {value: {path: '/value'}}},
      message: 'Not an address',
    };

    it('stay quiet until the user leaves an empty field, and clear as it is filled', async () => {
      const {loader} = await renderInput({...note, checks: [requiredCheck, email]}, '');
      const formField = await loader.getHarness(MatFormFieldHarness);
      expect(await formField.getTextErrors()).toEqual([]);

      field('Note').focus();
      await press('{Tab}');
      expect(await formField.getTextErrors()).toEqual(['Fill this in']);
      expect(screen.getByRole('textbox', {description: 'Fill this in'}).ariaInvalid).toBe('true');

      await fill('Note', 'ada@example.org');
      expect(await formField.getTextErrors()).toEqual([]);
      expect(field('Note').ariaInvalid).toBe('false');
    });

    it('show when typing rests', async () => {
      await renderInput({...note, checks: [email]}, '');
      await fill('Note', 'ada');
      expect((await screen.findByText('Not an address')).tagName).toBe('MAT-ERROR');
      expect(document.activeElement).toBe(field('Note'));
    });

    it('show at once for a value from the agent', async () => {
      await renderInput({...note, checks: [email]}, 'ada');
      expect(visibleText()).toContain('Not an address');
    });
  });

  describe('validationRegexp', () => {
    it('marks text that does not match, and still writes it', async () => {
      const {sentValue} = await renderInput({...note, validationRegexp: '^[0-9]{4}$'});
      await fill('Note', '12');
      await press('{Tab}');
      expect(visibleText()).toContain('Use the requested format');
      expect(await sentValue()).toBe('12');

      await fill('Note', '1234');
      expect(visibleText()).not.toContain('Use the requested format');
    });

    it('finishes on a pattern that would hang a backtracking matcher', async () => {
      await renderInput({...note, validationRegexp: '^(a+)+$'}, `${'a'.repeat(200)}!`);
      expect(visibleText()).toContain('Use the requested format');
    });

    it('is ignored where it cannot be run', async () => {
      const warn = spyOn(console, 'warn');
      const {errors} = await renderInput({...note, validationRegexp: '(['}, 'text');
      expect(field('Note').ariaInvalid).toBe('false');
      expect(errors).toEqual([]);
      expect(warn).toHaveBeenCalledTimes(1);
    });
  });

  it('takes its name from `accessibility`, else from a built-in label', async () => {
    const {send} = await renderInput({...note, accessibility: {label: 'Note to the chef'}});
    expect(screen.getByRole('textbox', {name: 'Note to the chef'})).toBeTruthy();

    await send([components({id: 'input', component: 'TextField', label: ''})]);
    expect(screen.getByRole('textbox', {name: 'Text'})).toBeTruthy();
  });

  it("follows the host's form field defaults", async () => {
    const providers = [{provide: MAT_FORM_FIELD_DEFAULT_OPTIONS, useValue: {appearance: 'fill'}}];
    const {loader} = await renderInput(note, '', {providers});
    expect(await (await loader.getHarness(MatFormFieldHarness)).getAppearance()).toBe('fill');
  });
});

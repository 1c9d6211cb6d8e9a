import {LOCALE_ID} from '@angular/core';
import {MAT_FORM_FIELD_DEFAULT_OPTIONS} from '@angular/material/form-field';
import {MatFormFieldHarness} from '@angular/material/form-field/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {fireEvent, screen} from '@testing-library/dom';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {held, renderInput, requiredCheck} from '../../tests/test-support/render-input';
import {field, fill, press, settle, visibleText} from '../../tests/test-support/user';

const note = {component: 'TextField', label: 'Note'};
const inGerman = {providers: [{provide: LOCALE_ID, useValue: 'de'}]};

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

  describe('for a number', () => {
    const number = {...note, variant: 'number'};

    for (const [given, entries] of [
      [0, {'1234,56': 1234.56, '1e3': 1000, '05': 5, '': null, '7,50': 7.5}],
      [null, {'7': 7}],
      ['', {'1.234,50': '1234.50', '007': '007', '': ''}],
      [undefined, {'7': '7'}],
      [1, {'12345678901234567890': '12345678901234567890', '2': 2}],
    ] as const) {
      it(`reads the locale, and keeps the type of ${JSON.stringify(given)}`, async () => {
        const {sentValue} = await renderInput(number, given, inGerman);
        for (const [text, value] of Object.entries(entries)) {
          await fill('Note', text);
          expect(await sentValue()).toBe(value);
          expect(field('Note').value).toBe(text);
        }
      });
    }

    it("shows the agent's number in the locale, over typed text", async () => {
      const {send} = await renderInput(number, 1234.5, inGerman);
      expect(field('Note').value).toBe('1234,5');
      await fill('Note', '12x');
      await send(data('/value', 0.25));
      expect(field('Note').value).toBe('0,25');
    });

    it('keeps each typed character, and holds the action while they are no number', async () => {
      const {sentValue} = await renderInput(number, undefined, inGerman);
      field('Note').focus();
      await press('5-10x');
      expect(await sentValue()).toBe(held);
      expect(field('Note').value).toBe('5-10x');
      expect(visibleText()).toContain('Enter a number like 1234,5');
    });

    it('works without a binding', async () => {
      await renderSurface(surface([{id: 'root', ...number, value: '1'}]), inGerman);
      await fill('Note', '1.5');
      await press('{Tab}');
      expect(field('Note').value).toBe('1.5');
      expect(visibleText()).toContain('Enter a number');
    });
  });

  describe('without a variant', () => {
    it('reads the locale where it held a number, and keeps the text as typed', async () => {
      const {sentValue} = await renderInput(note, 2031.5, inGerman);
      expect(field('Note').value).toBe('2031,5');
      for (const [text, value] of [
        ['1.500', 1500],
        ['1,50', 1.5],
        ['01067', '01067'],
        ['04109', '04109'],
        ['10115', 10115],
        ['1.5', held],
        ['n/a', held],
        ['', null],
        ['0,5', 0.5],
      ] as const) {
        await fill('Note', '');
        if (text) await press(text);
        expect(await sentValue()).toBe(value);
        expect(field('Note').value).toBe(text);
      }
    });

    it("follows the type of the agent's latest value", async () => {
      const {send, sentValue} = await renderInput(note, '1.5', inGerman);
      expect(field('Note').value).toBe('1.5');
      await send(data('/value', 1.5));
      expect(field('Note').value).toBe('1,5');
      await send(data('/value', 'none'));
      await fill('Note', '1.500');
      expect(await sentValue()).toBe('1.500');
    });
  });

  it('takes `multiline` for long text, unless it is obscured', async () => {
    spyOn(console, 'warn');
    const {send} = await renderInput({...note, multiline: true});
    expect(field('Note').tagName).toBe('TEXTAREA');
    await send(components({id: 'input', ...note, multiline: true, type: 'password'}));
    expect(document.querySelector('input')!.type).toBe('password');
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
    it('marks text that does not match, and holds the action', async () => {
      const {sentValue} = await renderInput({...note, validationRegexp: '^[0-9]{4}$'});
      await fill('Note', '12');
      await press('{Tab}');
      expect(visibleText()).toContain('Use the requested format');
      expect(await sentValue()).toBe(held);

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

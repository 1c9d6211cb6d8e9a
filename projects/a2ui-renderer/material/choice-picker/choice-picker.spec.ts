import {END, SPACE} from '@angular/cdk/keycodes';
import {MatCheckboxHarness} from '@angular/material/checkbox/testing';
import {MatChipListboxHarness, MatChipOptionHarness} from '@angular/material/chips/testing';
import {MatRadioGroupHarness} from '@angular/material/radio/testing';
import {fireEvent, screen} from '@testing-library/dom';
import {data} from '../../tests/test-support/messages';
import {renderInput, requiredCheck} from '../../tests/test-support/render-input';
import {click, field, fill, press, visibleText} from '../../tests/test-support/user';

const optionsOf = (labels: string[]) => labels.map(label => ({label, value: label.toLowerCase()}));
const herb = {
  component: 'ChoicePicker',
  label: 'Herb',
  options: optionsOf(['Basil', 'Dill', 'Épazote']),
};
const herbs = {...herb, variant: 'multipleSelection'};

describe('ChoicePicker', () => {
  it('shows one choice as radio buttons, and writes a list', async () => {
    const {loader, send, sentValue} = await renderInput(herb, ['dill']);
    const group = await loader.getHarness(MatRadioGroupHarness);
    expect(await group.getCheckedValue()).toBe('dill');
    expect(field('Herb').role).toBe('radiogroup');

    await group.checkRadioButton({label: 'Basil'});
    expect(await sentValue()).toEqual(['basil']);

    await send([data('/value', [])]);
    expect(await group.getCheckedValue()).toBeNull();
  });

  for (const [given, picks] of [
    ['a', {'1': '1', a: 'a'}],
    ['', {a: 'a'}],
    [2, {'1': 1, '007': ['007'], '2': 2}],
    [false, {true: true}],
    [[2], {'1': [1], a: ['a'], '2': [2]}],
    ['["a"]', {'1': ['1']}],
    [null, {'1': ['1']}],
  ] as const) {
    it(`keeps the type of ${JSON.stringify(given)} where it can hold the choice`, async () => {
      const options = optionsOf(['1', '2', '007', 'a', 'true']);
      const {sentValue} = await renderInput({...herb, options}, given);
      for (const [name, value] of Object.entries(picks)) {
        await click('radio', name);
        expect(await sentValue()).toEqual(value);
        expect(screen.getByRole('radio', {checked: true})).toBe(screen.getByRole('radio', {name}));
      }
    });
  }

  it('keeps a list of numbers through being emptied and sent', async () => {
    const {sentValue} = await renderInput({...herbs, options: optionsOf(['1', '2'])}, [1]);
    await click('checkbox', '1');
    expect(await sentValue()).toEqual([]);
    await click('checkbox', '2');
    await click('checkbox', '1');
    expect(await sentValue()).toEqual([2, 1]);
  });

  it('writes a list over text where several may be chosen', async () => {
    const {sentValue} = await renderInput(herbs, '');
    await click('checkbox', 'Dill');
    expect(await sentValue()).toEqual(['dill']);
  });

  it('moves between radio buttons by arrow key', async () => {
    const {sentValue} = await renderInput(herb, ['basil']);
    screen.getByRole('radio', {name: 'Basil'}).focus();
    await press('{ArrowDown}');
    expect(await sentValue()).toEqual(['dill']);
  });

  it('shows several choices as checkboxes, and keeps picks that are not its options', async () => {
    const {loader, sentValue} = await renderInput(herbs, ['salt', 'dill']);
    await (await loader.getHarness(MatCheckboxHarness.with({label: 'Basil'}))).check();
    await (await loader.getHarness(MatCheckboxHarness.with({label: 'Dill'}))).uncheck();
    expect(await sentValue()).toEqual(['salt', 'basil']);
  });

  it('toggles chips by keyboard', async () => {
    const {loader, sentValue} = await renderInput({...herbs, displayStyle: 'chips'}, ['basil']);
    const [basil, dill] = await loader.getAllHarnesses(MatChipOptionHarness);
    expect(await (await loader.getHarness(MatChipListboxHarness)).isMultiple()).toBeTrue();

    await dill.toggle();
    await basil.toggle();
    expect(await sentValue()).toEqual(['dill']);

    // Chips read `keyCode`, which Testing Library's keyboard leaves out.
    for (const keyCode of [END, SPACE]) fireEvent.keyDown(document.activeElement!, {keyCode});
    expect(await sentValue()).toEqual(['dill', 'épazote']);
  });

  it('keeps the only chip chosen when it is clicked again', async () => {
    const {sentValue} = await renderInput({...herb, displayStyle: 'chips'}, ['basil']);
    await click('option', 'Basil');
    expect(screen.getByRole('option', {selected: true}).textContent).toContain('Basil');
    expect(await sentValue()).toEqual(['basil']);
  });

  for (const displayStyle of ['checkbox', 'chips']) {
    describe(`as ${displayStyle}`, () => {
      it('replaces the pick under a limit of one', async () => {
        const {sentValue} = await renderInput({...herbs, displayStyle, maxAllowedSelections: 1}, [
          'basil',
        ]);
        await click('option', 'Dill');
        expect(await sentValue()).toEqual(['dill']);
      });

      it('takes no pick past the limit, until another is dropped', async () => {
        const {sentValue} = await renderInput({...herbs, displayStyle, maxAllowedSelections: 2}, [
          'salt',
          'basil',
        ]);
        expect(visibleText()).toContain('Choose up to 2');
        await click('option', 'Dill');
        await click('option', 'Épazote');
        expect(await sentValue()).toEqual(['basil', 'dill']);

        await click('option', 'Basil');
        await click('option', 'Épazote');
        expect(await sentValue()).toEqual(['dill', 'épazote']);
      });

      it('filters whatever the case and accents, and keeps hidden picks', async () => {
        const {sentValue} = await renderInput({...herbs, displayStyle, filterable: true}, [
          'basil',
        ]);
        await fill('Filter', 'EPA');
        expect(visibleText()).not.toContain('Dill');
        expect(visibleText()).toContain('Selected: Basil');
        await click('option', 'Épazote');

        await fill('Filter', 'zzz');
        expect(visibleText()).toContain('No matches');

        await fill('Filter', '');
        await click('option', 'Basil');
        expect(await sentValue()).toEqual(['épazote']);
      });
    });
  }

  it('shows a failing check once the user has been there', async () => {
    await renderInput({...herbs, checks: [requiredCheck]}, []);
    expect(visibleText()).not.toContain('Fill this in');
    await click('checkbox', 'Dill');
    await click('checkbox', 'Dill');
    expect(screen.getByRole('group', {name: 'Herb', description: 'Fill this in'})).toBeTruthy();
  });

  it('shows a repeated value once, and has a name without a label', async () => {
    await renderInput({component: 'ChoicePicker', options: optionsOf(['Dill', 'Dill'])}, []);
    expect(screen.getAllByRole('radio')).toHaveSize(1);
    expect(screen.getByRole('radiogroup', {name: 'Options'})).toBeTruthy();
  });

  describe('with 5,000 options', () => {
    const many = {...herbs, options: optionsOf(Array.from({length: 5000}, (_, i) => `Seed ${i}`))};
    const boxes = () => document.querySelectorAll('mat-checkbox input');

    it('creates a page of them, and finds the rest by filter', async () => {
      const {sentValue} = await renderInput(many, ['seed 3000']);
      expect(boxes().length).toBe(50);
      expect(visibleText()).toContain('Selected: Seed 3000');

      await fill('Filter', '4999');
      await click('checkbox', 'Seed 4999');
      expect(await sentValue()).toEqual(['seed 3000', 'seed 4999']);
    });

    it('adds a page on scrolling to the end', async () => {
      await renderInput(many, []);
      screen.getByText('Seed 49').scrollIntoView();
      expect(await screen.findByText('Seed 99')).toBeTruthy();
    });

    it('adds a page by keyboard, and moves focus to it', async () => {
      await renderInput(many, []);
      screen
        .getByText(/Show more/)
        .closest('button')
        ?.focus({preventScroll: true});
      await press('{Enter}');
      expect(document.activeElement).toBe(boxes()[50]);
    });
  });
});

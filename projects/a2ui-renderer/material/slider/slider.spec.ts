import {LOCALE_ID} from '@angular/core';
import {MatSliderHarness, MatSliderThumbHarness} from '@angular/material/slider/testing';
import {fireEvent} from '@testing-library/dom';
import {data} from '../../tests/test-support/messages';
import {held, renderInput} from '../../tests/test-support/render-input';
import {field, settle, visibleText} from '../../tests/test-support/user';

const volume = {component: 'Slider', label: 'Volume', max: 100};

/** What an arrow key does. Browsers move a range input only for a real key press. */
async function stepUp(times = 1) {
  field('Volume').stepUp(times);
  fireEvent.input(field('Volume'));
  await settle();
}

describe('Slider', () => {
  it('shows its value, writes numbers and follows the data', async () => {
    const {loader, send, sentValue} = await renderInput({...volume, min: 10, max: 500}, 250);
    const thumb = await loader.getHarness(MatSliderThumbHarness);
    expect([await thumb.getMinValue(), await thumb.getValue(), await thumb.getMaxValue()]).toEqual([
      10, 250, 500,
    ]);

    await thumb.setValue(42);
    expect(await sentValue()).toBe(42);
    expect(visibleText()).toContain('42');

    await send([data('/value', 77)]);
    expect(await thumb.getValue()).toBe(77);
  });

  it('writes while the thumb moves, before it is released', async () => {
    const {sentValue} = await renderInput(volume, 5);
    await stepUp();
    expect(await sentValue()).toBe(6);
  });

  for (const [range, value, step] of [
    [{max: 1}, 0, 0.01],
    [{max: 5}, 3, 1],
    [{max: 5}, 2.5, 0.1],
    [{min: 0.5, max: 2.5}, 1, 0.1],
    [{max: 0.05}, 0, 0.001],
    [{min: -10, max: 10, steps: 4}, 0, 5],
    [{min: 0.1, max: 0.7, step: 0.2}, 0.3, 0.2],
    [{max: 10, step: 3}, 9, 3],
  ] as const) {
    it(`steps by ${step} in ${JSON.stringify(range)} from ${value}`, async () => {
      const {loader} = await renderInput({...volume, ...range}, value);
      expect(await (await loader.getHarness(MatSliderHarness)).getStep()).toBe(step);
      expect(field('Volume').valueAsNumber).toBe(value);
    });
  }

  it('keeps a fine step as it passes a whole number', async () => {
    const {sentValue} = await renderInput({...volume, max: 5}, 2.9);
    await stepUp();
    await stepUp();
    expect(await sentValue()).toBe(3.1);
  });

  for (const max of [1, 2, 10, 20]) {
    it(`reaches ${max} in three steps`, async () => {
      const {sentValue} = await renderInput({...volume, max, steps: 3}, 0);
      await stepUp(3);
      expect(await sentValue()).toBe(max);
    });
  }

  it('holds the action for a value outside the range, until the user picks one', async () => {
    const {sentValue} = await renderInput(volume, 140);
    expect(field('Volume').valueAsNumber).toBe(100);
    expect(await sentValue()).toBe(held);
    fireEvent.keyUp(field('Volume'), {key: 'End'});
    expect(await sentValue()).toBe(100);
  });

  for (const [how, choose] of [
    ['a click', () => fireEvent.click(field('Volume'))],
    ['Home', () => fireEvent.keyUp(field('Volume'), {key: 'Home'})],
    ['an arrow', () => fireEvent.keyUp(field('Volume'), {key: 'ArrowLeft'})],
  ] as const) {
    it(`goes from no value to its minimum by ${how}`, async () => {
      const {sentValue} = await renderInput({...volume, min: 10});
      fireEvent.keyUp(field('Volume'), {key: 'Tab'});
      expect(await sentValue()).toBeNull();
      choose();
      expect(await sentValue()).toBe(10);
    });
  }

  it('writes text where it held a number as text', async () => {
    const {sentValue} = await renderInput(volume, '5');
    await stepUp();
    expect(await sentValue()).toBe('6');
  });

  it('stays within its box', async () => {
    await renderInput(volume, 100);
    const {scrollWidth, clientWidth} = document.querySelector('a2ui-slider')!;
    expect(scrollWidth).toBe(clientWidth);
  });

  it('is disabled by a range with nothing in it', async () => {
    spyOn(console, 'warn');
    const {loader} = await renderInput({...volume, min: 9, max: 3}, 5);
    expect(await (await loader.getHarness(MatSliderHarness)).isDisabled()).toBeTrue();
  });

  it('writes its value as the locale does', async () => {
    await renderInput({...volume, max: 1}, 0.25, {
      providers: [{provide: LOCALE_ID, useValue: 'de'}],
    });
    expect(visibleText()).toContain('0,25');
    expect(field('Volume').ariaValueText).toBe('0,25');
  });

  it('shows a failing check', async () => {
    const condition = {call: 'numeric', args: {value: {path: '/value'}, max: 80}};
    await renderInput({...volume, checks: [{condition, message: 'Too loud'}]}, 80);
    expect(visibleText()).not.toContain('Too loud');
    await stepUp();
    expect(visibleText()).toContain('Too loud');
  });
});

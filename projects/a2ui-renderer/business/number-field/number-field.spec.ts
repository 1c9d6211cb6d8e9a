import fc from 'fast-check';
import {components, data} from '../../tests/test-support/messages';
import {field, fill, press, settle} from '../../tests/test-support/user';
import {held, renderField, required} from '../test-support/render-field';

const input = {component: 'NumberField', value: {path: '/form/value'}};
const leave = async () => (field('Field').blur(), settle());

describe('NumberField', () => {
  const readings: [locale: string, props: object, typed: string, value: number, shown: string][] = [
    ['en-US', {}, '1,234.5', 1234.5, '1,234.5'],
    ['de', {currency: 'EUR'}, '1234,5', 1234.5, '1.234,50'],
    ['de', {currency: 'EUR'}, '-1.234,50 €', -1234.5, '-1.234,50'],
    ['en-US', {format: 'currency', currency: 'USD'}, '-$1,200', -1200, '-1,200.00'],
    ['en-US', {format: 'currency'}, '$12', 12, '12.00'],
    ['ja', {currency: 'JPY'}, '￥１２，０００', 12000, '12,000'],
    ['en-US', {format: 'percent'}, '8.2%', 0.082, '8.2'],
    ['en-US', {format: 'percent', decimals: 0}, '57', 0.57, '57'],
    ['en-US', {currency: 'USD', decimals: 4}, '.0325', 0.0325, '0.0325'],
    ['en-US', {}, '-0', 0, '0'],
  ];
  for (const [locale, props, typed, value, shown] of readings) {
    it(`reads "${typed}" in ${locale} as ${value}`, async () => {
      const {sent} = await renderField({...input, ...props}, {}, {locale});
      await fill('Field', typed);
      expect(field('Field').value).toBe(typed);
      await leave();
      expect(field('Field').value).toBe(shown);
      expect(await sent()).toEqual({value});
    });
  }

  const refusals: [props: object, typed: string, message: string][] = [
    [{}, '5-10', 'Enter a number like 1234.5'],
    [{}, '1,5', 'Enter a number like 1234.5'],
    [{currency: 'USD'}, '€5', 'Enter a number like 1234.5'],
    [{currency: 'USD'}, '5$50', 'Enter a number like 1234.5'],
    [{}, '12345678901234567891', 'Use at most 15 digits'],
    [{currency: 'USD'}, '1.005', 'Use at most 2 decimals'],
    [{format: 'currency'}, '1.005', 'Use at most 2 decimals'],
    [{currency: 'JPY'}, '1.5', 'Enter a whole number'],
    [{currency: 'USD', min: 10}, '9.99', 'Enter $10.00 or more'],
    [{format: 'percent', max: 1}, '101', 'Enter 100% or less'],
  ];
  for (const [props, typed, message] of refusals) {
    it(`holds an action for "${typed}" with ${JSON.stringify(props)}, also after a snapshot`, async () => {
      const {sent, messages, reload} = await renderField({...input, ...props});
      await fill('Field', typed);
      await reload();
      expect(await sent()).toBe(held);
      expect(await messages()).toEqual([message]);
      expect(field('Field').value).toBe(typed);
    });
  }

  for (const locale of ['de-AT', 'de-CH', 'fr', 'en-IN', 'ar-EG', 'he']) {
    it(`reads back what it shows in ${locale}`, async () => {
      const {send, ui} = await renderField({...input, currency: 'EUR'}, {}, {locale});
      for (const cents of fc.sample(fc.integer(), {seed: 1, numRuns: 6})) {
        await send(data('/form/value', cents / 100));
        const shown = field('Field').value;
        await fill('Field', shown);
        await leave();
        expect<unknown>(ui.surfaces()[0].data()['form'])
          .withContext(shown)
          .toEqual({value: cents / 100});
        await send(data('/form/value', 1));
      }
    });
  }

  it('drops its groups while it is edited, and sends null when empty', async () => {
    const {sent, getSurface} = await renderField({...input, currency: 'USD'}, {value: 1200});
    const amount = await (await getSurface()).getNumberField('Field');
    expect([await amount.getUnit(), await amount.getText()]).toEqual(['$', '1,200.00']);
    await press('{Tab}');
    expect(await amount.getText()).toBe('1200.00');
    await amount.setText('');
    expect(await sent()).toEqual({value: null});
  });

  it("shows an agent's value that is no number, and holds it", async () => {
    const {sent} = await renderField(input, {value: 'about 5'});
    expect(field('Field').value).toBe('about 5');
    expect(await sent()).toBe(held);
  });

  it('takes checks and disabled', async () => {
    const {sent, messages, send} = await renderField({...input, checks: [required()]});
    expect(field('Field').required).toBeTrue();
    expect(await sent()).toBe(held);
    expect(await messages()).toEqual(['Fill this in']);
    await send(components({id: 'input', label: 'Field', ...input, disabled: true}));
    expect(field('Field').disabled).toBeTrue();
  });
});

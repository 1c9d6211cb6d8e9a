import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {readNumber} from './read-number';

const locales = 'en en-IN de de-CH de-AT fr es pt-BR sv ru ja hi ar-EG ar fa he bn'.split(' ');

describe('readNumber', () => {
  it.each([
    ['de', {'1234,56': '1234.56', '1.234,56': '1234.56', '1.234': '1234', '-,5': '-0.5'}],
    ['en', {'1,234.50': '1234.50', '007': '007', '1e3': '1000', '+5.': '5', '-2.5E-1': '-0.25'}],
    ['en', {'12345678901234567890': '12345678901234567890', ' 1 234 ': '1234'}],
    ['fr', {'1 234,5': '1234.5'}],
    ['de-CH', {"1'234.5": '1234.5'}],
    ['ja', {'－１，２３４．５': '-1234.5'}],
  ])('reads numbers in %s', (locale, numbers) => {
    for (const [text, number] of Object.entries(numbers))
      expect(readNumber(text, locale), text).toBe(number);
  });

  it.each([
    ['en', ['5-10', '1,5', '0,500', '1.2.3', '1.234,56', '0x10', '12abc', '$5', '5%', '1 2', '-']],
    [
      'en',
      ['.', ',', '--1', '1e', 'e3', '1e999', '1e-999', 'Infinity', '1²', '½', '12,34', '1.5 5'],
    ],
    ['de', ['1.5', '1234.56', '1,234.56', '0.500', '1,2,3']],
    ['fr', ['1.5']],
  ])('guesses at nothing in %s', (locale, texts) => {
    expect(texts.filter(text => readNumber(text, locale) !== undefined)).toEqual([]);
  });

  it('reads what a locale writes, in its own digits or in Latin ones', () => {
    const cents = fc.integer({min: -1e9, max: 1e9});
    const property = fc.property(
      fc.constantFrom(...locales),
      fc.constantFrom(undefined, 'latn'),
      fc.boolean(),
      cents,
      (locale, numberingSystem, useGrouping, count) => {
        const text = (count / 100).toLocaleString(locale, {numberingSystem, useGrouping});
        expect(Number(readNumber(text, locale)), text).toBe(count / 100);
      },
    );
    fc.assert(property, {seed: 1, numRuns: 2000});
  });
});

import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {call} from './test-support/call-function';

const data = {
  '/n': 1200,
  '/名前': '花子',
  name: 'Ada',
  '/list': [1],
  '/typed': '${/n}',
  '/no': null,
};
const format = (value, model = data) => call('formatString', {value}, {data: model});

describe('formatString', () => {
  it.each([
    ['${ name } and ${/名前}', 'Ada and 花子'],
    ['[${/missing}${/no}${null}] ${/list} ${false} ${-.5e1}', '[] [1] false -5'],
    ['\\${/n} costs $${/n}', '${/n} costs $1200'],
    ['${/typed}', '${/n}'],
    ["${'a}\\'\\n'}${\"${\"}", "a}'\n${"],
    ['${formatNumber(value: ${/n}, decimals: 1,)}', '1,200.0'],
    ["${pluralize(value: /n, other: formatString(value: '${/n} items'))}", '1200 items'],
  ])('fills %j as %j', (template, result) => expect(format(template)).toBe(result));

  it.each([
    ['Hi ${name', /character 10: expected "}"/],
    ['${/n * 2}', /expected "}"/],
    ['${not(true)}', /expected ":"/],
    ["${'open}", /to close the text/],
    ['${1.2.3}', /"1.2.3" is not a number/],
    ['${1e999}', /out of range/],
    ['${'.repeat(100_000), /deeper than 100 levels/],
  ])('says what is wrong with a bad template (%#)', (template, reason) =>
    expect(() => format(template)).toThrow(reason),
  );

  it('refuses templates that multiply, and works again afterwards', () => {
    const twice = level => `\${formatString(value: /${level + 1})}`.repeat(2);
    const doubling = Object.fromEntries(Array.from({length: 30}, (_, i) => [`/${i}`, twice(i)]));

    expect(() => format(twice(0), doubling)).toThrow(/at most 2000000 characters/);
    expect(() => format('${/a}'.repeat(999), {'/a': 'a'.repeat(9999)})).toThrow(/at most/);
    expect(format('${name}')).toBe('Ada');
  });

  it('gives back any text whose markers are escaped', () => {
    const text = fc.string({unit: fc.constantFrom('$', '{', '}', '${', "'", 'a', '(', '\n', '\\')});
    fc.assert(
      fc.property(text, plain => format(plain.replaceAll('${', () => '\\${')) === plain),
      {seed: 3},
    );
  });
});

import {loadPatternMatcher} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';

const matches = await loadPatternMatcher();

describe('the pattern matcher', () => {
  it.each([
    '^[0-9]{2}$',
    'a+B',
    '^\\S+\\s[^\\s]*$',
    '^[\\w-]+@?\\u3042*$',
    '^(?<first>a|B)[\\s\\S]?$',
    '^(?=.*[a-z])(?=.*[A-Z])(?=.*\\d)(?=.*[@()]).{4,}$',
    '^(?!.*\\s)(?=(?:.*\\d){2})(a|1|B)+',
    '(?=.*\\d)(?=.*\\().{3,}',
  ])('agrees with JavaScript on %s', pattern => {
    const unit = fc.constantFrom('a', 'B', '1', '@', '(', ' ', '\u3000', 'あ', '-');
    fc.assert(
      fc.property(fc.string({unit, maxLength: 6}), text => {
        expect(matches(pattern, text)).toBe(new RegExp(pattern).test(text));
      }),
      {seed: 5, numRuns: 500},
    );
  });

  it('finishes on a pattern that would backtrack for ever', () => {
    expect(matches('^(?=(a|a)*$)(a+)+$', `${'a'.repeat(50_000)}!`)).toBe(false);
  });

  it.each(['(a)\\1', 'a(?=b)', '^(?=a)a|b', '(?=a', '['])('refuses %s by name', pattern => {
    expect(() => matches(pattern, 'a')).toThrow(`${JSON.stringify(pattern)} is not supported`);
  });

  it('refuses work past its limits', () => {
    expect(() => matches('a'.repeat(1_001), '')).toThrow(/at most 1000 characters/);
    expect(() => matches('a{999}'.repeat(20), '')).toThrow(/repeats too much/);
    expect(() => matches('a{999}', 'a'.repeat(100_000))).toThrow(/too long/);
  });
});

import {afterEach, describe, expect, it, vi} from 'vitest';
import {call} from './test-support/call-function';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe('checks and logic', () => {
  it.each([
    ['required', {value: 0}, true],
    ['required', {value: false}, true],
    ['required', {value: ''}, false],
    ['required', {value: []}, false],
    ['required', {value: null}, false],
    ['required', {}, false],
    ['email', {value: "o'neil+a2ui@mail.example.jp"}, true],
    ['email', {value: 'zoë@münchen.example'}, true],
    ['email', {value: 'ada@example'}, false],
    ['email', {value: 'ada@a..example'}, false],
    ['email', {value: 'a da@a.example'}, false],
    ['length', {value: 'abc', min: 3, max: 3}, true],
    ['length', {value: ['a', 'b'], max: 1}, false],
    ['length', {min: 1}, false],
    ['numeric', {value: ' 18 ', min: 18}, true],
    ['numeric', {value: '', max: 5}, false],
    ['numeric', {value: '0x10', min: 0}, false],
    ['regex', {value: 12345, pattern: '^\\d{5}$'}, true],
    ['and', {values: [true, {valid: false}]}, false],
    ['or', {values: [null, {valid: true}]}, true],
    ['not', {value: {valid: false}}, true],
    ['not', {}, true],
  ])('%s(%j) is %s', (name, args, result) => expect(call(name, args)).toBe(result));
});

describe('numbers', () => {
  it.each([
    ['formatNumber', {value: 1234.5}, 'de', '1.234,5'],
    ['formatNumber', {value: '1234.5', decimals: 2, grouping: false}, 'en', '1234.50'],
    ['formatNumber', {}, 'en', ''],
    ['formatCurrency', {value: 1234.5, currency: 'usd'}, 'en', '$1,234.50'],
    ['formatCurrency', {value: 1200, currency: 'JPY'}, 'ja', '￥1,200'],
    ['formatCurrency', {value: 2, currency: 'USDT', decimals: 0}, 'en', 'USDT\u00a02'],
    ['pluralize', {value: 0, zero: 'none', other: 'some'}, 'en', 'none'],
    ['pluralize', {value: 23, few: 'few', many: 'many', other: 'other'}, 'ru', 'few'],
    ['pluralize', {value: 1, other: 'items'}, 'en', 'items'],
  ])('%s(%j) in %s is %j', (name, args, locale, result) =>
    expect(call(name, args, {locale})).toBe(result),
  );

  it('names a number of decimals that cannot be shown', () => {
    expect(() => call('formatNumber', {value: 1, decimals: -1})).toThrow(/"decimals".*-1/);
  });
});

describe('formatDate', () => {
  it.each([
    ['2026-01-16', 'EEEE, d MMMM yyyy', 'en', 'Friday, 16 January 2026'],
    ['2026-01-16T00:05', "E 'at' h:mm a, 'o''clock' ''yy", 'en', "Fri at 12:05 AM, o'clock '26"],
    ['2026-01-16T02:30:09.5Z', 'MM/dd HH:mm:ss.SSS XXX z', 'en', '01/15 18:30:09.500 -08:00 PST'],
    ['2026-01-16T12:00+0900', 'ISO', 'en', '2026-01-16T03:00:00.000Z'],
    ['2031-03-20T00:00:00Z', "'The' MMM d", 'en', 'The Mar 20'],
    ['2031-03-20T00:00:00Z', 'MMM d, H:mm', 'en', 'Mar 20, 0:00 UTC'],
    ['2031-03-20T00:00:00.000Z', 'h:mm a', 'en', '12:00 AM UTC'],
    ['2031-03-20T00:00Z', "yyyy-MM-dd'T'HH:mmXXX", 'en', '2031-03-20T00:00Z'],
    ['2031-03-20T00:00+09', 'MMM d, H:mm z, Z', 'en', 'Mar 20, 0:00 UTC+09:00, +0900'],
    ['2031-03-20T00:00-10:00', 'MMM d, H:mm', 'en', 'Mar 20, 3:00'],
    ['2031-03-20T03:00+02', 'MMM d', 'en', 'Mar 19'],
    ['2026-03-08T02:30', 'H:mm', 'en', '2:30'],
    ['14:30', 'h:mm a', 'en', '2:30 PM'],
    [86_400_000, 'yyyy-MM-dd', 'en', '1970-01-01'],
    ['2025-12-31', 'YYYY-MM-DD QQQ', 'en', '2025-12-31 Q4'],
    ['2026-05', 'MMM y', 'en', 'May 2026'],
    ['2026-01-16', 'd MMMM, LLLL', 'ru', '16 января, январь'],
    ['2026-01-16', 'y年MMMd日(E)', 'ja', '2026年1月16日(金)'],
    ['2026-02-30', 'MMM d', 'en', '2026-02-30'],
    ['Tomorrow', 'MMM d', 'en', 'Tomorrow'],
    [undefined, 'MMM d', 'en', ''],
  ])('writes %j by %j in %s, west of Greenwich, as %j', (value, format, locale, result) => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    expect(call('formatDate', {value, format}, {locale})).toBe(result);
  });
});

describe('openUrl', () => {
  it('opens safe links without an opener, and refuses the rest', () => {
    const open = vi.fn();
    vi.stubGlobal('window', {open});
    vi.stubGlobal('navigator', {userActivation: {isActive: true}});

    call('openUrl', {url: 'https://a.example/b'});
    for (const url of [' JavaScript:alert(1)', 'data:text/html,a', '/logout', undefined]) {
      expect(() => call('openUrl', {url})).toThrow(/not an http, https, mailto or tel URL/);
    }

    expect(open.mock.calls).toEqual([['https://a.example/b', '_blank', 'noopener,noreferrer']]);
  });
});

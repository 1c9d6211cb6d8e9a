import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {unheldFigures} from './figures';

const results = [
  {
    summary: 'Revenue for Q3 2026 was **$123,456,789**, up 6.8%. Store 1042 sold 17 units.',
    data: {rows: [{revenue: 1_234_567.89, share: 0.2649, change: -0.031, average: 48.216}]},
  },
];

describe('a figure in prose', () => {
  it.each([
    '$1,234,567.89, $1,234,568, $1.2M, 1.23 million, $1,235K, about 1,200,000 or USD 1234568',
    '123万ドル、123.5万、1億2,346万円、1億2345万6789ドル、約1.2億、１２３万、1億2千万',
    '26.5%, 26 percent, **7**%, down 3.1%, −3%, ２６．５％',
    '$48.22 or $48 an order, and 17 units at Store 1042',
    'The top 5 of 24 stores, Q3 2026, H1, 2026-09-14, Dec 24, 11/27/2026, the last 180 days',
    '2026年7月1日から365日間、上位10店舗、第3四半期',
    'The top 5 customers, 上位5件、次の3点',
    '1. SKU1234 is 3rd of 12 models',
  ])('passes if a result holds it, or it is a date or a count: %s', prose => {
    expect(unheldFigures(prose, results)).toEqual([]);
  });

  it.each([
    ...['$1,234,569', '$1.3M', '$1M', '1.24 million', '1,300,000', '$48.3', '$50.00', '4812'],
    ...['$2026', '$3', '1,800', '$999', '26.4%', '30%', '17%', '$6.8', '3.4 points'],
    ...['124万ドル', '1億2,400万円', '2億', '48.5 €'],
  ])('is found if none does: %s', figure => {
    expect(unheldFigures(`It was **${figure}**, yes ${figure}.`, results)).toEqual([figure]);
  });

  it('passes in any format of Intl, and not once the amount is a fifth higher', () => {
    const formats = fc.record({
      locale: fc.constantFrom('en-US', 'ja-JP'),
      currency: fc.constantFrom('USD', 'JPY', 'EUR'),
      notation: fc.constantFrom('standard' as const, 'compact' as const),
      maximumSignificantDigits: fc.integer({min: 2, max: 9}),
    });
    const cents = fc.integer({min: 1000, max: 2 ** 31 - 1});
    fc.assert(
      fc.property(cents, fc.constantFrom(0.01, 1, 1000), formats, (count, size, format) => {
        const {locale, ...options} = format;
        const amount = count * size;
        const prose = amount.toLocaleString(locale, {style: 'currency', ...options});
        expect(unheldFigures(prose, [amount])).toEqual([]);
        expect(unheldFigures(prose, [amount * 1.2])).toHaveLength(1);
      }),
      {seed: 15, numRuns: 500},
    );
  });
});

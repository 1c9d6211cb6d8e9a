import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import type {FunctionArguments, FunctionContext} from '../../catalog/function-definition';
import {businessCatalog} from '../business-catalog';

async function bodyOf(name: string) {
  const body = await businessCatalog.functions.get(name)!.load!();
  return (args: FunctionArguments) => body(args, {} as FunctionContext);
}

const lines = [
  {price: 19.99, units: 3},
  {price: '0.10', units: '3'},
  {price: null, units: 1},
];

describe('business functions', () => {
  it.each<[string, FunctionArguments, unknown]>([
    ['add', {a: 0.1, b: 0.2}, 0.3],
    ['add', {a: '1.10', b: ''}, 1.1],
    ['add', {a: 1, b: undefined}, undefined],
    ['subtract', {a: 1000000.1, b: 1000000}, 0.1],
    ['multiply', {a: 1.1, b: 1.1}, 1.21],
    ['multiply', {a: 19.99, b: 0.075, decimals: 2}, 1.5],
    ['multiply', {a: -1, b: 0}, 0],
    ['multiply', {a: 2, b: null}, undefined],
    ['divide', {a: 10, b: 3}, 3.33333333333333],
    ['divide', {a: 0.3, b: 0.1}, 3],
    ['divide', {a: 1, b: 0}, undefined],
    ['round', {value: 1.005, decimals: 2}, 1.01],
    ['round', {value: -2.5}, -3],
    ['round', {value: -0.001, decimals: 2}, 0],
    ['sum', {values: []}, 0],
    ['sum', {values: [0.1, 0.2, null]}, 0.3],
    ['sum', {values: lines, field: 'price'}, 20.09],
    ['sum', {values: lines, field: 'price', times: 'units'}, 60.27],
    ['sum', {values: [0.005, 0.005], decimals: 2}, 0.02],
    ['sum', {values: lines, field: 'prize'}, undefined],
    ['equals', {a: ['theft'], b: 'theft'}, true],
    ['equals', {a: ['theft', 'fire'], b: 'theft'}, false],
    ['equals', {a: '1.0', b: 1}, true],
    ['equals', {a: '007', b: '7'}, false],
    ['equals', {a: undefined, b: ''}, true],
    ['equals', {a: null, b: 0}, false],
    ['equals', {a: {x: [1]}, b: {x: [1]}}, true],
    ['equals', {a: '2031-03-20T10:00Z', b: '2031-03-20T11:00+01:00'}, true],
    ['contains', {values: ['1', '2'], value: 2}, true],
    ['contains', {values: undefined, value: undefined}, false],
    ['greaterThan', {a: '10', b: '9'}, true],
    ['greaterThan', {a: 'b', b: 'a'}, false],
    ['lessThan', {a: '', b: 1}, false],
    ['lessThan', {a: '09:30', b: '10:00'}, true],
    ['lessThan', {a: '2031-02-30', b: '2032-01-01'}, false],
    ['lessThan', {a: '2031-03-20T12:00+09:00', b: '2031-03-20T04:00Z'}, true],
    ['lessThanOrEqual', {a: '2031-03-20T23:00', b: '2031-03-20'}, true],
    ['greaterThanOrEqual', {a: '2031-03-20T00:00:00Z', b: '2031-03-20'}, true],
    ['greaterThanOrEqual', {a: '2031-03-20', b: 5}, false],
    ['daysBetween', {start: '2031-03-01', end: '2031-04-01T23:00'}, 31],
    ['daysBetween', {start: '2031-03-01', end: ''}, undefined],
    ['today', {}, expect.stringMatching(/^\d{4}-\d\d-\d\d$/)],
  ])('%s(%j) gives %j', async (name, args, result) => {
    expect((await bodyOf(name))(args)).toEqual(result);
  });

  it.each<[string, FunctionArguments, RegExp]>([
    ['sum', {values: [{price: '1,200'}], field: 'price'}, /"price" .* not a number/],
    ['add', {a: true, b: 1}, /"a" .* not a number/],
    ['multiply', {a: 1e10, b: 1e10}, /too large/],
    ['round', {value: 1, decimals: -1}, /"decimals" must be/],
  ])('%s(%j) names its fault', async (name, args, cause) => {
    const body = await bodyOf(name);
    expect(() => body(args)).toThrow(cause);
  });

  it('sums money as whole cents would', async () => {
    const sum = await bodyOf('sum');
    const line = fc.record({cents: fc.integer({min: -1e9, max: 1e9}), units: fc.nat(999)});
    const agrees = fc.property(fc.array(line), rows => {
      const values = rows.map(({cents, units}) => ({price: cents / 100, units}));
      const cents = rows.reduce((total, row) => total + row.cents * row.units, 0);
      expect(sum({values, field: 'price', times: 'units'})).toBe(cents / 100);
    });
    fc.assert(agrees, {seed: 1});
  });
});

import fc from 'fast-check';
import {expect, it} from 'vitest';
import {defaultLimits} from '../limits';
import {toData, toJson} from './data';
import {DataModel} from './data-model';
import {rowsOf} from './rows';

const items = {absolute: true, segments: ['items']};

function modelOf(list) {
  const model = new DataModel({loose: false, rowFirst: false}, defaultLimits);
  model.set(['items'], toData(list));
  return model;
}

it('gives the rows of a list that changes in place as it would those of a new one', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 1, 2, null);
  const change = fc.tuple(fc.nat(4), fc.constantFrom('row', 'id', 'delete'), id);
  const property = fc.property(fc.array(change, {maxLength: 12}), changes => {
    const model = modelOf([]);
    for (const [index, kind, id] of changes) {
      if (kind === 'row') model.set(['items', index], toData({id}));
      else if (kind === 'id') model.set(['items', index, 'id'], id);
      else model.delete(['items', index]);
      expect(rowsOf(model, items)).toEqual(rowsOf(modelOf(toJson(model.get(['items']))), items));
    }
  });
  fc.assert(property, {seed: 1, numRuns: 500});
});

it('keeps the rows of a list when one is appended', () => {
  const model = modelOf([{id: 'a'}, {id: 'b'}]);
  const before = rowsOf(model, items);
  model.set(['items', 2], toData({id: 'c'}));

  expect(rowsOf(model, items).map(row => before.includes(row))).toEqual([true, true, false]);
});

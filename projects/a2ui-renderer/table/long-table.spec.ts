import {dashboardCatalog} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {data} from '../tests/test-support/messages';
import {v08} from '../tests/test-support/v0-8-messages';
import {renderDashboard, renderVisual} from '../private/test-support/render-visual';

const table = {rows: {path: '/items'}, pageSize: 200};
const numbered = Array.from({length: 120}, (_, n) => ({n}));

describe('Table, bound to a long list', () => {
  const keyed = Object.fromEntries(numbered.map(row => [`r${row.n}`, row]));

  for (const [kind, items, prefix] of [
    ['list', numbered, ''],
    ['map', keyed, 'r'],
  ]) {
    it(`follows every kind of write to a ${kind}`, async () => {
      const {ui, send, texts} = await renderVisual({component: 'Table', ...table}, items);
      const n = fc.nat(999);
      const row = fc
        .oneof(fc.nat(3), fc.integer({min: 118, max: 124}))
        .map(index => `${prefix}${index}`);
      const write = fc.oneof(
        fc.tuple(row, n).map(([row, n]) => data(`/items/${row}/n`, n)),
        fc.tuple(row, n).map(([row, n]) => data(`/items/${row}`, {n})),
        row.map(row => data(`/items/${row}`, undefined)),
      );
      const batch = fc.array(write, {minLength: 1, maxLength: 4});

      for (const writes of fc.sample(batch, {seed: 1, numRuns: 40})) {
        await send(writes);
        const rows = Object.values(ui.surfaces()[0].data()['items']!);
        expect(texts('td')).toEqual(rows.filter(Boolean).map(({n}) => `${n}`));
      }
    });
  }

  it('refuses a cell that a later write makes too long', async () => {
    const {send, errors} = await renderVisual({component: 'Table', ...table}, numbered);
    expect(errors).toEqual([]);

    await send(data('/items/110/n', 'x'.repeat(2_000_001)));
    expect(errors.map(({message}) => message)).toEqual([jasmine.stringContaining('too long')]);
  });

  it('keeps v0.8 rows in the order of the last message that named them', async () => {
    const rows = (...ns: number[]) => v08.data(new Map(ns.map(n => [`${n}.n`, n])), '/items');
    const {send, texts} = await renderDashboard([
      v08.components({root: {Table: table}}),
      v08.data({items: numbered}),
      v08.begin({catalogId: dashboardCatalog.id}),
    ]);

    await send(rows(201, 200));
    expect(texts('td').slice(-3)).toEqual(['119', '201', '200']);
    await send(rows(202, 200, 201));
    expect(texts('td').slice(-3)).toEqual(['202', '200', '201']);
  });
});

import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import {ScratchDatabase} from '../data/test-support/databases';
import {TestClient} from '../test-support/test-client';
import {useServers} from '../test-support/test-server';

const start = useServers();
let scratch: ScratchDatabase;
let url: string;
const ask = (question: string) => new TestClient(url).ask(question);

beforeAll(async () => {
  scratch = await ScratchDatabase.create('SQLite');
  await scratch.import(`date,store,region,state,category,amount
2018-01-01,Main St,North,NY,Bar,€10.00
2018-01-01,Main St,South,TX,Bar,€20.00
2019-01-10,Main St,North,NY,Bar,€12.50
2019-01-10,Main St,South,TX,Bar,€15.00
2019-12-31,Outlet,South,TX,Food,€1.25`);
  ({url} = await start({DATABASE_URL: scratch.url}));
});
afterAll(() => scratch.remove());

describe('answers from a small, old import in euros', () => {
  it('keeps apart two stores of one name, and measures their growth', async () => {
    const {data} = await ask('top stores');

    expect(data.title).toBe('Sales by store · 2019');
    expect(data.ranking.rows).toMatchObject([
      {id: 'Main St (South)', revenue: 15, change: -0.25},
      {id: 'Main St (North)', revenue: 12.5, change: 0.25},
      {id: 'Outlet', revenue: 1.25},
    ]);
  });

  it.each([
    ['bar sales in New York', '€12.50'],
    ['How is Outlet doing?', '€1.25'],
    ['Any outliers?', 'the data has no coordinates'],
    ['sales by city', 'The data names no cities.'],
    ['top stores in June', 'Nothing was sold for June 2019.'],
    ['fastest growing stores in 2018', 'no sales from a year before 2018'],
    ['daily sales since 2018', 'at most 400 steps'],
    ['sales last quarter', 'The data covers Jan 1, 2018'],
  ])('answers "%s" with "%s"', async (question, words) => {
    expect((await ask(question)).text).toContain(words);
  });
});

// From a file to an answer, as a user with no options gets it. The rows are made up.
import {expect, it} from 'vitest';
import {scratchForTest} from '../data/test-support/scratch-for-test';
import {TestClient} from '../test-support/test-client';
import {useServers} from '../test-support/test-server';

const start = useServers();

it.each([
  {
    rule: 'a state belongs to its row',
    file: `Day,Region,State,Revenue
      2026-04-07,South,Texas,2400
      2026-04-09,South,Georgia,1350`,
    ask: 'Revenue by state in 2026',
    says: ['**Texas**: $2,400', '**Georgia**: $1,350'],
  },
  {
    rule: 'an order’s place and discount reach its later lines, and a voided one does not count',
    file: `Name,Created at,Financial Status,Currency,Subtotal,Discount Amount,Lineitem name,Lineitem quantity,Lineitem price,Location
      #77,2026-02-03,paid,USD,1800.00,200.00,Frame,1,1500.00,Old Depot
      #77,2026-02-03,,,,,Wheel,2,250.00,
      #78,2026-02-04,voided,USD,640.00,0.00,Saddle,4,160.00,Old Depot`,
    ask: 'Revenue by store in 2026',
    says: ['**Old Depot**: $1,800'],
  },
  {
    rule: 'failed and refunded payments do not count',
    file: `id,Created (UTC),Status,Amount,Amount Refunded,Captured,Currency
      a,2026-09-14 08:30,Refunded,720.00,720.00,true,usd
      b,2026-09-15 12:05,Paid,1260.00,0.00,true,usd
      c,2026-09-16 17:40,Failed,3300.00,0.00,false,usd`,
    ask: 'Total revenue in 2026',
    says: ['**$1,260**'],
  },
  {
    rule: 'the amount is quantity times price',
    file: `Date,Product,Qty,Unit price
      2026-06-20,Tyre,40,35
      2026-06-21,Chain,25,24`,
    ask: 'Total revenue in 2026',
    says: ['**$2,000**'],
  },
  {
    rule: 'a dated total is no sale',
    file: `Date,Category,Sales
      2026-03-16,Bikes,2900
      2026-03-16,Repairs,410
      2026-03-16,Total,3310`,
    ask: 'Total revenue in 2026',
    says: ['**$3,310**'],
  },
  {
    rule: 'a Japanese file’s currency is asked',
    file: `売上日,店名,金額
      2026/05/02,駅前店,384000
      2026/05/03,駅前店,152000`,
    asks: ['currency'],
    ask: '2026年の売上合計',
    says: ['536,000'],
    never: '$',
  },
  {
    rule: 'two ids are two stores',
    file: `Date,Store,Store ID,City,Revenue
      2026-08-08,Station,7,Tampa,2750
      2026-08-08,Station,12,Boise,1925`,
    ask: 'Revenue by store in 2026',
    says: ['$2,750', '$1,925'],
  },
  {
    rule: 'a far-off date does not move the default period',
    file: `Date,Revenue
      2026-01-12,1500
      2026-07-30,2200
      2206-07-31,90
      2026-11-23,1800`,
    ask: 'Show me an overview',
    says: ['**$5,500**'],
    never: '2206',
  },
  {
    rule: 'a store called 3 leaves the word alone',
    file: `Date,Store,Revenue
      ${[1, 2, 3, 4].map(store => `2026-10-10,${store},${store}250`).join('\n')}`,
    ask: 'Top 3 stores in 2026',
    says: ['$4,250', '$3,250', '$2,250'],
    never: '$1,250',
  },
  {
    rule: 'a category called ? leaves the question mark alone',
    file: `Date,Category,Revenue
      2026-02-14,?,30
      2026-02-15,Bikes,4400`,
    ask: 'What was revenue in 2026?',
    says: ['**$4,430**'],
  },
])('$rule', async ({file, asks = [], ask, says, never}) => {
  const text = file.replace(/\n +/g, '\n');
  const scratch = await scratchForTest();
  const {questions} = await scratch.preview(text);
  expect(questions.map(({code}) => code)).toEqual(asks);
  await scratch.import(text, questions[0]?.options[0].choices);

  const server = await start({DATABASE_URL: scratch.url});
  const answer = await new TestClient(server.url).ask(ask).finally(() => server.close());
  for (const words of says) expect(answer.text).toContain(words);
  if (never) expect(answer.text).not.toContain(never);
});

import type {Dataset, Layout} from '../../dataset/dataset';
import {describe} from '../../dataset/describe';
import {literal, quoted, type Engine} from '../../dataset/engine';
import {findPlaces} from './places';
import {columnsOf, daysOf, orNull} from './workspace';

/** The columns that are worked out from all rows together, and so anew for each version. */
const derived = ['store', 'city', 'customer', '_order_key', '_customer_key'];

/** Makes a version's file the view `earlier`. */
export async function openEarlier(engine: Engine, path: string): Promise<void> {
  const dropped = [...derived, 'file_row_number'].map(literal);
  await engine.rows(
    `create view earlier as select file_row_number as _row, columns(lambda c: c not in (${dropped}))
     from read_parquet(${literal(path)}, file_row_number = true)`,
  );
}

/** Writes the view `merged` as a version's Parquet file, and describes it. */
export async function writeVersion(engine: Engine, layout: Layout, path: string): Promise<Dataset> {
  const present = await columnsOf(engine, 'merged');
  const column = (name: string): string => orNull(present, name);
  const values = present.map(quoted);
  const parts = ['*'];
  const joins = [];

  const storePart = present.includes('_store_id')
    ? `if(_store in (select _store from merged where _store_id is not null), _store_id, ${column('region')})`
    : column('region');
  for (const [key, part, hints] of [
    ['store', storePart, ['_city', 'state', 'region'].map(column)],
    ['city', `coalesce(${column('state')}, ${column('country')})`, []],
    ['customer', column('_customer_id'), []],
  ] as const) {
    if (!present.includes(`_${key}`)) continue;
    if (await tellApart(engine, key, part, hints)) {
      joins.push(
        `left join ${key}_names on ${key}_names._name = _${key} and ${key}_names._part = _${key}_part`,
      );
      values.push(`coalesce(${key}_names._shown, _${key}) as ${key}`);
      parts.push(`${part} as _${key}_part`);
    } else {
      values.push(`_${key} as ${key}`);
    }
  }
  if (present.includes('_order')) {
    const key = (await reusesOrderNumbers(engine)) ? `_order, day, ${column('_store')}` : '_order';
    values.push(`if(_order is null, null, hash(${key})) as _order_key`);
  }
  if (present.includes('_customer')) {
    const customer = `coalesce(${column('_customer_id')}, _customer)`;
    values.push(`if(${customer} is null, null, hash(${customer})) as _customer_key`);
  }
  const isSorted = !joins.length && !(await goesBackInTime(engine));
  await engine.rows(
    `copy (select ${values} from (select ${parts} from merged) as parted ${joins.join(' ')} ${isSorted ? '' : 'order by day'})
       to ${literal(path)} (format parquet, write_bloom_filter false);
     create view sales as from read_parquet(${literal(path)})`,
  );
  const dataset = await describe(engine, {...layout, places: await findPlaces(engine)});
  return {...dataset, days: (await daysOf(engine, 'sales')).days!};
}

/**
 * Finds the names that stand for several things, each with its own `part`, and adds to each the
 * first hint that tells them all apart: "Downtown (Austin)". Says whether there are any.
 */
async function tellApart(
  engine: Engine,
  key: string,
  part: string,
  hints: readonly string[],
): Promise<boolean> {
  // Most files have none, which is quicker to find out.
  const namesakes = await engine.rows(
    `select 1 from (select distinct _${key}, ${part} as _part from merged)
     group by _${key} having count(_part) > 1 limit 1`,
  );
  if (!namesakes.length) return false;
  const own = hints.map(
    (hint, at) => `if(min(${hint}) = max(${hint}), min(${hint}), null) as h${at}`,
  );
  const telling = hints.map(
    (_, at) => `if(count(distinct h${at}) over namesakes = count(*) over namesakes, h${at}, null)`,
  );
  await engine.rows(
    `create table ${key}_names as
     select _name, _part, _name || ' (' || coalesce(${[...telling, '_part']}) || ')' as _shown
     from (select ${[`_${key} as _name`, '_part', ...own]}
           from (select *, ${part} as _part from merged) where _part is not null group by 1, 2)
     window namesakes as (partition by _name) qualify count(*) over namesakes > 1`,
  );
  return true;
}

async function goesBackInTime(engine: Engine): Promise<boolean> {
  const steps = await engine.rows('select 1 from merged qualify day < lag(day) over () limit 1');
  return steps.length > 0;
}

/** Whether the same numbers come back day after day, as those of a till's receipts may. */
async function reusesOrderNumbers(engine: Engine): Promise<boolean> {
  const [[share]] = await engine.rows<[number | null]>(
    `select avg(days) from (select count(distinct day) as days from merged
       where _order in (select _order from merged limit 2000) group by _order)`,
  );
  return (share ?? 0) > 1.5;
}

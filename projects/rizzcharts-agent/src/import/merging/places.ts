import {mostValues, type Layout} from '../../dataset/dataset';
import type {Engine} from '../../dataset/engine';
import type {Address, Point} from './gazetteer';
import {columnsOf, orNull} from './workspace';

const placeKeys = ['store', 'city', 'state', 'country'] as const;

type Name = string | null;

/** Where the places in the view `sales` are: by its coordinates, or else by their names. */
export async function findPlaces(engine: Engine): Promise<Layout['places']> {
  const present = await columnsOf(engine, 'sales');
  const keys = placeKeys.filter(key => present.includes(key));
  if (!keys.length) return {};
  const columns = [...placeKeys, '_city', '_lat', '_lng'].map(c => `${orNull(present, c)} as ${c}`);
  await engine.rows(
    `create table spots as select ${columns}, max(_import) as latest, max(day) as last_day,
       count(*) as sales from sales group by all`,
  );
  const only = (column: string): string =>
    `if(min(${column}) = max(${column}), min(${column}), null)`;

  const places: Record<string, Record<string, Point>> = {};
  for (const key of keys) {
    // A store is where it was last said to be. A wider place is amid its sales.
    const degrees = (column: string): string =>
      `${key === 'store' ? `arg_max(${column}::double, (latest, last_day))` : `avg(${column}::double)`}
       filter (abs(_lat::double) + abs(_lng::double) > 0)`;
    const rows = await engine.rows<[string, number | null, number, Name, Name, Name]>(
      `select ${key}, ${['_lat', '_lng'].map(degrees)}, ${['_city', 'state', 'country'].map(only)}
       from spots where ${key} is not null group by 1 order by sum(sales) desc limit ${mostValues}`,
    );
    const addresses = rows.map(([name, , , city, state, country]): Address => ({
      city: key === 'store' && !present.includes('city') ? name : city,
      state,
      country,
    }));
    const named = rows.some(([, lat]) => lat === null)
      ? (await import('./gazetteer')).locate(key, addresses, !present.includes('city'))
      : [];
    const points = rows
      .map(([name, lat, lng], at) => [name, lat === null ? named[at] : [lat, lng]])
      .filter(([, point]) => point);
    if (points.length) places[key] = Object.fromEntries(points);
  }
  return places;
}

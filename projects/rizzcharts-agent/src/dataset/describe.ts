import {mostValues, weekdays, type Dataset, type Layout, type Measure} from './dataset';
import {quoted, type Engine} from './engine';

const ratios = [
  {key: 'margin', format: 'percent', kind: 'ratio', of: 'profit', per: 'revenue'},
  {key: 'average_order', format: 'money', kind: 'ratio', of: 'revenue', per: 'orders'},
  {key: 'average_price', format: 'money', kind: 'ratio', of: 'revenue', per: 'units'},
] satisfies Measure[];

/** Completes a layout with what the rows show, and with the ratios that its measures allow. */
export async function describe(engine: Engine, layout: Layout): Promise<Dataset> {
  const has = (key: string): boolean => layout.measures.some(measure => measure.key === key);
  const [[from, to, rows]] = await engine.rows<[string, string, number]>(
    'select min(day)::text, max(day)::text, count(*)::double from sales',
  );
  const dimensions = [];
  for (const field of layout.dimensions) {
    const column = quoted(field.key);
    const values = await engine.rows<[string]>(
      `select ${column} from sales where ${column} is not null
       group by 1 order by sum(revenue) desc, 1 limit ${mostValues}`,
    );
    dimensions.push({...field, values: values.flat()});
  }
  return {
    ...layout,
    generated: false,
    days: {from, to},
    rows,
    measures: [
      ...layout.measures,
      ...ratios.filter(({key, of, per}) => !has(key) && has(of) && has(per)),
    ],
    dimensions: [...dimensions, {key: 'weekday', values: weekdays}],
  };
}

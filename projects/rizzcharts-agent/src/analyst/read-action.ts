import {z} from 'zod';
import {chartedSchema, querySchema} from '../reports/query';
import {isDataTool} from '../turn/data-tools';
import type {ClientAction} from '../turn/turn';
import {viewActions} from '../views/view-actions';
import type {Reading} from './read-question';

/** Clients send a picker's choice as a list, as a map keyed by position, or alone. */
const choice = z.union([
  z.string(),
  z.array(z.string()).transform(values => values.at(0)),
  z.record(z.string(), z.string()).transform(values => Object.values(values).at(0)),
]);

/** Reads an action of a ready-made view. */
export function readAction({name, context}: ClientAction): Reading {
  const period = choice.safeParse(context['period']).data;
  const filters = chartedSchema.safeParse({...context, period}).data;
  const store = context['id'];
  if (filters && name === viewActions.openStore && typeof store === 'string') {
    return {tool: 'get_store_detail', query: {...filters, store}};
  }
  if (filters && name === viewActions.changePeriod) {
    return period ? {tool: 'get_sales_data', query: filters} : {remark: 'noPeriodChosen'};
  }
  const tool = String(context['tool']);
  const query = querySchema.safeParse(context).data;
  if (query && name === viewActions.refresh && isDataTool(tool)) return {tool, query};
  return {remark: 'unknownAction'};
}

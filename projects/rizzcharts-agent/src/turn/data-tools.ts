import type {JsonObject} from 'a2ui-renderer/protocol';
import type {JSONValue, Tool, ToolSet} from 'ai';
import {z} from 'zod';
import {addDays} from '../data/days';
import {isRecord} from '../is-record';
import {ordinalOf} from '../query/period';
import {querySchema, Unanswerable, type Query} from '../query/query';
import type {Reporter} from '../reports/reporter';
import {reportText, reportView} from '../views/report-view';
import type {Stage} from './composition';
import {toolInput} from './tool-input';

/** What the data tools work with. */
export type DataSetting = Omit<Stage, 'display'> & Partial<Stage> & {readonly reporter: Reporter};

/** How a model writes a filter's empty value, since `""` counts as absent. */
export const noValue = '(no value)';

const itemsForModel = 48;
const shortcut = (name: string, hint: string): z.ZodType<Record<string, string | undefined>> =>
  z.object({[name]: z.string().describe(hint).optional()}).catchall(z.string());

// An unknown argument is an error or a filter. Dropped, it would widen the answer unseen.
const definitions: Record<string, Pick<Tool, 'description' | 'inputSchema'> & {preset?: Query}> = {
  query_sales: {
    description: 'Answers any question of the sales.',
    inputSchema: toolInput(querySchema.strict()),
  },
  get_sales_data: {
    description: 'Revenue by category.',
    inputSchema: toolInput(shortcut('time_period', 'As the period of query_sales.')),
    preset: {by: ['category']},
  },
  get_store_sales: {
    description: 'Stores on a map, with the outliers.',
    inputSchema: toolInput(shortcut('region', 'A region, or "all".')),
    preset: {preset: 'outliers'},
  },
};

/** Whether a name is a data tool's. */
export function isDataTool(name: string): boolean {
  return Object.hasOwn(definitions, name);
}

/** The tools that read the sales, for one turn. */
export function dataTools(setting: DataSetting): ToolSet {
  const tools: ToolSet = {};
  for (const [name, {preset, ...definition}] of Object.entries(definitions)) {
    const execute = (input: Record<string, string>): Promise<JSONValue> =>
      answer(preset ? {...preset, ...shortcutQuery(input, setting)} : input, setting).catch(
        error => (error instanceof Unanswerable ? {error: error.message} : Promise.reject(error)),
      );
    // OpenAI's strict mode would make the model fill in every argument.
    tools[name] = {...definition, execute, strict: false};
  }
  return tools;
}

/** Reads the arguments of the A2UI sample's tools, where "year" and "all" narrow nothing. */
function shortcutQuery(input: Record<string, string>, {reporter}: DataSetting): Query {
  const {time_period: asked = '', period = asked, ...names} = input;
  const [, quarter, year] = /^Q([1-4])(?: (\d{4}))?$/i.exec(period) ?? [];
  // A quarter without a year is the latest one with two weeks of sales.
  const day = addDays(reporter.dataset.days.to, -13);
  const latest = parseInt(day) - Number(ordinalOf(day, 'quarter') < Number(quarter));
  const named = Object.entries(names).filter(([, value]) => !/^all$/i.test(value));
  return {
    period: quarter ? `${year ?? latest}-Q${quarter}` : period.replace(/^year$/i, ''),
    filters: named.map(([dimension, value]) => ({dimension, values: [value]})),
  };
}

async function answer(asked: Query, setting: DataSetting): Promise<JSONValue> {
  const {reporter, display, state, results} = setting;
  const filters = asked.filters?.map(({values, ...filter}) => ({
    ...filter,
    values: values.map(value => (value === noValue ? '' : value)),
  }));
  const report = await reporter.report({...asked, filters});
  const {query, shown, summary} = report;
  if (!display) {
    state.view = {query, shown};
    return {summary: reportText(report, reporter.language)};
  }
  const resultId = `result${++state.results}`;
  const view = reportView({report, catalog: display.catalog, language: reporter.language});
  results.set(resultId, {...view, state: {query, shown}});
  const {chips, refresh, ...data} = view.data;
  return {resultId, summary, data: abridged(data)};
}

/** What a model may bind to, less long lists, what a click sends, and pins' places and colours. */
function abridged(data: JsonObject): JSONValue {
  const shorten = (key: string, value: unknown): unknown => {
    if (typeof value === 'number') return Number(value.toFixed(4));
    if (Array.isArray(value) && value.length > itemsForModel)
      return [...value.slice(0, itemsForModel), `…and ${value.length - itemsForModel} more`];
    if (isRecord(value) && 'lat' in value && 'name' in value)
      return {name: value['name'], description: value['description']};
    return key === 'id' ? undefined : value;
  };
  return JSON.parse(JSON.stringify(data, shorten));
}

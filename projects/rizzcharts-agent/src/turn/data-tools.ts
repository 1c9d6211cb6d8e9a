import {isRecord, type JsonObject} from 'a2ui-renderer/protocol';
import {tool, zodSchema, type JSONValue, type ToolSet} from 'ai';
import {querySchema, Unanswerable, type Query} from '../query/query';
import type {Report} from '../reports/report';
import type {Reporter} from '../reports/reporter';
import type {Display} from '../views/display';
import {reportText, reportView, type View} from '../views/report-view';
import type {ViewState} from '../views/view-actions';
import type {ConversationState} from './turn';

const definitions = {
  query_sales: {description: 'Answers a question of the sales.', preset: {}},
  get_sales_data: {description: 'Revenue by product category.', preset: {by: ['category']}},
  get_store_sales: {
    description: 'Stores on a map, with the outliers.',
    preset: {preset: 'outliers'},
  },
} satisfies Record<string, {description: string; preset: Query}>;

/** The name of a tool that reads the sales. */
export type DataToolName = keyof typeof definitions;

/** What a model gets from a data tool. */
export type DataResult = {
  readonly resultId?: string;
  readonly summary?: string;
  /** What the model may bind to, with long lists cut short. */
  readonly data?: JSONValue;
  readonly error?: string;
};

/** The views of this turn's results, by id. Figures reach the client from here, not via the model. */
export type Results = Map<string, View & {readonly state: ViewState}>;

/** What the data tools work with. */
export interface DataSetting {
  readonly reporter: Reporter;
  readonly display?: Display;
  readonly state: ConversationState;
  readonly results: Results;
}

const itemsForModel = 48;

// Wrapped once, since the SDK would derive each JSON Schema again for every step of every turn.
const prepared = Object.entries(definitions).map(([name, definition]) => ({
  ...definition,
  name,
  inputSchema: zodSchema<Query>(querySchema),
}));

/** Whether a name is a data tool's. */
export function isDataTool(name: string): name is DataToolName {
  return Object.hasOwn(definitions, name);
}

/** The tools that read the sales, for one turn. */
export function dataTools(setting: DataSetting): ToolSet {
  return Object.fromEntries(
    prepared.map(({name, description, inputSchema, preset}) => [
      name,
      tool<Query, DataResult>({
        description,
        inputSchema,
        // OpenAI's strict mode would make the model fill in every filter.
        strict: false,
        execute: query =>
          setting.reporter
            .report({...preset, ...query})
            .then(report => resultOf(report, setting), refusalOf),
      }),
    ]),
  );
}

function resultOf(
  report: Report,
  {reporter: {language}, display, state, results}: DataSetting,
): DataResult {
  const {query, shown} = report;
  if (!display) {
    state.view = {query, shown};
    return {summary: reportText(report, language)};
  }
  const resultId = `result${++state.results}`;
  const view = reportView({report, catalog: display.catalog, language});
  results.set(resultId, {...view, state: {query, shown}});
  const {chips, refresh, ...data} = view.data;
  return {resultId, summary: report.summary, data: abridged(data)};
}

function refusalOf(error: unknown): DataResult {
  if (error instanceof Unanswerable) return {error: error.message};
  throw error;
}

function abridged(data: JsonObject): JSONValue {
  const shorten = (_key: string, value: unknown): unknown => {
    if (typeof value === 'number') return Number(value.toFixed(4));
    if (Array.isArray(value) && value.length > itemsForModel) {
      return [...value.slice(0, itemsForModel), `…and ${value.length - itemsForModel} more`];
    }
    // A pin's place and colours tell a model nothing.
    return isRecord(value) && 'lat' in value && 'name' in value
      ? {name: value['name'], description: value['description']}
      : value;
  };
  return JSON.parse(JSON.stringify(data, shorten));
}

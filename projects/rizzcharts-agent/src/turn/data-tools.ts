import {isRecord, type JsonObject} from 'a2ui-renderer/protocol';
import {tool, zodSchema, type JSONValue, type ToolSet} from 'ai';
import {categoryReport} from '../reports/category-report';
import {comparisonReport} from '../reports/comparison-report';
import {outlierReport} from '../reports/outlier-report';
import {overviewReport} from '../reports/overview-report';
import {
  chartedSchema,
  comparisonSchema,
  filtersSchema,
  rankingSchema,
  trendSchema,
  Unanswerable,
  type Query,
} from '../reports/query';
import {rankingReport} from '../reports/ranking-report';
import type {Report} from '../reports/report';
import type {Reporter} from '../reports/reporter';
import {storeReport} from '../reports/store-report';
import {trendReport} from '../reports/trend-report';
import type {Display} from '../views/display';
import {reportText, reportView, type View} from '../views/report-view';
import type {ConversationState} from './turn';

const definitions = {
  get_sales_data: {
    description:
      'Revenue by product category and sub-category, with shares and year-over-year change.',
    inputSchema: chartedSchema,
    run: (reporter, query) => reporter.report('categories', categoryReport, query),
  },
  get_store_sales: {
    description: "Each store's revenue on a map, with the outliers and their reasons.",
    inputSchema: filtersSchema,
    run: (reporter, query) => reporter.report('outliers', outlierReport, query),
  },
  get_ranking: {
    description: 'Ranks stores, places or categories by revenue or by growth.',
    inputSchema: rankingSchema,
    run: (reporter, query) =>
      reporter.report(`${query.by ?? 'store'}-ranking`, rankingReport, query),
  },
  get_comparison: {
    description: 'The revenue of several periods, places or categories, side by side.',
    inputSchema: comparisonSchema,
    run: (reporter, query) => reporter.report('comparison', comparisonReport, query),
  },
  get_revenue_trend: {
    description: 'Revenue over time against the same days a year earlier.',
    inputSchema: trendSchema,
    run: (reporter, query) => reporter.report('trend', trendReport, query),
  },
  get_store_detail: {
    description: "One store's revenue, rank, baseline, months and categories.",
    inputSchema: chartedSchema.required({store: true}),
    run: (reporter, query) => reporter.report('store', storeReport, query),
  },
  get_overview: {
    description: 'Total revenue with its trend, top stores and categories.',
    inputSchema: chartedSchema,
    run: (reporter, query) => reporter.report('overview', overviewReport, query),
  },
} satisfies Record<
  string,
  {
    description: string;
    inputSchema: unknown;
    run(reporter: Reporter, query: Query): Promise<Report>;
  }
>;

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
export type Results = Map<string, View & {readonly kind: string}>;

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
  inputSchema: zodSchema<Query>(definition.inputSchema),
}));

/** Whether a name is a data tool's. */
export function isDataTool(name: string): name is DataToolName {
  return Object.hasOwn(definitions, name);
}

/** The tools that read the sales, for one turn. */
export function dataTools(setting: DataSetting): ToolSet {
  return Object.fromEntries(
    prepared.map(({name, description, inputSchema, run}) => [
      name,
      tool<Query, DataResult>({
        description,
        inputSchema,
        // OpenAI's strict mode would make the model fill in every filter.
        strict: false,
        execute: query =>
          run(setting.reporter, query).then(
            report => resultOf(report, {tool: name, ...query}, setting),
            refusalOf,
          ),
      }),
    ]),
  );
}

function resultOf(
  report: Report,
  call: JsonObject,
  {reporter: {language}, display, state, results}: DataSetting,
): DataResult {
  if (!display) return {summary: reportText(report, language)};
  const resultId = `result${++state.results}`;
  const view = reportView({report, catalog: display.catalog, language});
  // The context of the `refresh_view` action that gets this view again, in any conversation.
  const data = {...view.data, refresh: JSON.stringify({...call, language})};
  results.set(resultId, {...view, data, kind: report.kind});
  return {resultId, summary: report.summary, data: abridged(view.data)};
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

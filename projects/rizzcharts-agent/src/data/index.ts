export {ConversationStore} from './conversation-store';
export type {Conversation, ConversationKey, HistoryLimits} from './conversation-store';
export {addDays, dayOf, isDay, lengthOf, overlap, wholeMonth, wholeWeek, yearBefore} from './days';
export type {Day, DayRange} from './days';
export {openDatabase, type DatabaseOptions} from './open-database';
export {GROUPINGS, SalesQueryError} from './queries/figures';
export type {
  Baseline,
  CategoryBreakdown,
  CategoryShare,
  Comparison,
  Coverage,
  Figures,
  Grouping,
  GroupSales,
  Overview,
  SalesFilter,
  Share,
  StepSales,
  Store,
  StoreBreakdown,
  StoreDetail,
  StoreSales,
  Trend,
  YearOnYear,
} from './queries/figures';
export {OUTLIER_RULE} from './queries/outliers';
export {SalesQueries} from './queries/sales-queries';
export type {Database} from './schema';
export {TrackedTaskStore} from './task-store';
export {runUpkeep, startUpkeep, type Retention} from './upkeep';

import {defineLabels} from 'a2ui-renderer';

/** The table's strings, for `withLabels`. */
export const A2UI_TABLE_LABELS = /* @__PURE__ */ defineLabels({
  table: 'Table',
  empty: 'No rows to show',
  yes: 'Yes',
  no: 'No',
  sortBy: (column: string) => `Sort by ${column}`,
  pages: (table: string) => `Pages of ${table}`,
  range: (first: string, last: string, total: string) => `${first}–${last} of ${total}`,
  firstPage: 'First page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  lastPage: 'Last page',
});

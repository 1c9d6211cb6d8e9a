import {defineLabels} from 'a2ui-renderer';

/** The table's strings, for `withLabels`. */
export const A2UI_TABLE_LABELS = /* @__PURE__ */ defineLabels('table', {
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

  filter: 'Filter',
  noMatches: 'No rows match',
  matches: (count: string) => `Matching rows: ${count}`,
  selection: 'Selection',
  selectAll: 'Select all',
  selectPage: 'Select this page',
  selectRow: (row: string) => `Select ${row}`,
  selected: (count: string) => `Selected: ${count}`,
  clearSelection: 'Clear selection',
  actions: 'Actions',
  openRow: (row: string) => `Open ${row}`,
  /** Names a row that shows no text of its own. */
  row: (position: string) => `row ${position}`,
  cell: (column: string, row: string) => `${column}, ${row}`,

  total: 'Total',
  matchingTotal: 'Total of matching rows',
  pageTotal: 'Total of this page',

  required: 'Required',
  unreadableNumber: (sample: string) => `Enter a number like ${sample}`,
  tooLow: (least: string) => `Enter ${least} or more`,
  tooHigh: (most: string) => `Enter ${most} or less`,
});

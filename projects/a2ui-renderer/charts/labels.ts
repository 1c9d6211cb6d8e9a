import {defineLabels} from 'a2ui-renderer';

/** The chart's strings, for `withLabels`. */
export const A2UI_CHART_LABELS = /* @__PURE__ */ defineLabels('charts', {
  chart: 'Chart',
  empty: 'No data to show',
  total: 'Total',
  others: (count: string) => `${count} others`,
  negativesNotDrawn: 'Negative values are listed but not drawn.',
  levels: (chart: string) => `Levels of ${chart}`,
  topLevel: 'All',
  legend: 'Legend',
  points: 'Data points. Use the arrow keys to move between them.',
  showTable: 'Show as table',
  downloadCsv: 'Download CSV',
  downloadPng: 'Download PNG',
  labelColumn: 'Label',
  valueColumn: 'Value',
  showMore: 'Show more',
});

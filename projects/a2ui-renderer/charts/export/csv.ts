import type {ChartGrid} from '../data/chart-grid';

/** Excel reads a file as UTF-8 only if it starts with this. */
const byteOrderMark = '\uFEFF';
/** What makes a spreadsheet run a cell, with the full-width forms that Japanese Excel accepts. */
const formulaStart = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** A level as CSV: a row for each label and a column for each series. */
export function csvOf(grid: ChartGrid, labelColumn: string, valueColumn: string): Blob {
  const header = [labelColumn, ...grid.series.map(({name}) => name || valueColumn)].map(textCell);
  const rows = grid.labels.map((label, index) => [
    textCell(label),
    ...grid.series.map(({items}) => items[index]?.value ?? ''),
  ]);
  const lines = [header, ...rows].map(cells => `${cells.join(',')}\r\n`);
  return new Blob([byteOrderMark, lines.join('')], {type: 'text/csv;charset=utf-8'});
}

function textCell(text: string): string {
  return `"${formulaStart.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

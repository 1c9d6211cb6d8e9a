export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A figure to three significant digits at most. */
export function figure(value: number): string {
  return value.toLocaleString('en-US', {maximumSignificantDigits: value < 10 ? 2 : 3});
}

/** The median, then the least and the greatest sample. */
export function summary(values: readonly number[]): string {
  const [least, greatest] = [figure(Math.min(...values)), figure(Math.max(...values))];
  return figure(median(values)) + (least === greatest ? '' : ` (${least}–${greatest})`);
}

/** Prints a row of a Markdown table. */
export function printRow(cells: readonly string[], isHeader = false): void {
  console.log(`| ${cells.join(' | ')} |`);
  if (isHeader) printRow(cells.map(() => '---'));
}

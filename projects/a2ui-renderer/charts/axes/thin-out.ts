interface Point {
  readonly x: number;
  readonly y: number;
}

/** A bar's place in the plot. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** One upright bar for all those in a column of pixels. Series side by side get a lane of it each. */
export function mergeBars(
  bars: readonly (Rectangle | undefined)[],
  lane: number,
  lanes: number,
): Rectangle[] {
  const columns: {column: number; top: number; bottom: number}[] = [];
  let last: (typeof columns)[number] | undefined;
  for (const bar of bars) {
    if (!bar) continue;
    const column = Math.floor(bar.x);
    if (last?.column !== column) columns.push((last = {column, top: bar.y, bottom: bar.y}));
    last.top = Math.min(last.top, bar.y);
    last.bottom = Math.max(last.bottom, bar.y + bar.height);
  }
  return columns.map(({column, top, bottom}) => ({
    x: column + lane / lanes,
    y: top,
    width: 1 / lanes,
    height: bottom - top,
  }));
}

/**
 * The points that draw the same line as all of them: of those in one column of pixels, the first,
 * the highest, the lowest and the last. A hole is a gap in the line, and stays one.
 */
export function thinOut<Item extends Point>(
  points: readonly (Item | undefined)[],
): (Item | undefined)[] {
  const kept: (Item | undefined)[] = [];
  for (let first = 0, last = 0; first < points.length; first = ++last) {
    const start = points[first];
    let [top, bottom] = [first, first];
    while (start && Math.floor(points[last + 1]?.x ?? NaN) === Math.floor(start.x)) {
      const {y} = points[++last]!;
      if (y < points[top]!.y) top = last;
      if (y > points[bottom]!.y) bottom = last;
    }
    if (first === last) kept.push(start);
    else
      for (const index of new Set([first, Math.min(top, bottom), Math.max(top, bottom), last]))
        kept.push(points[index]);
  }
  return kept;
}

import type {Glyph} from './glyph';

/** An icon that is drawn as a line, on a grid of 24. */
export function line(path: string, directional = false): Glyph {
  return {path, viewBox: '0 0 24 24', directional, stroked: true};
}

/** Small line icons for the controls of charts, maps and tables. */
export const lineGlyphs = /* @__PURE__ */ (() => ({
  table: line('M4 5h16v14H4zM4 10h16M4 14.5h16M10 10v9'),
  download: line('M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14'),
  image: line('M4 5h16v14H4zM4 16.5l5-5 4 4 2.5-2.5 4.5 4.5M15.5 9h.01'),
  next: line('m9.5 6.5 5.5 5.5-5.5 5.5', true),
  previous: line('M14.5 6.5 9 12l5.5 5.5', true),
  plus: line('M12 5v14M5 12h14'),
  minus: line('M5 12h14'),
  close: line('m6.5 6.5 11 11m0-11-11 11'),
  search: line('M17 11a6 6 0 1 1-12 0 6 6 0 0 1 12 0M15.5 15.5 20 20'),
  calendar: line(
    'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4m8-4v4',
  ),
  frame: line('M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.01'),
}))();

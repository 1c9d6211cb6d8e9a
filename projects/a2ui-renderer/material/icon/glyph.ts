import {ChangeDetectionStrategy, Component, input} from '@angular/core';

/** An outline, ready to draw. */
export interface Glyph {
  readonly path: string;
  readonly viewBox: string;
  /** Whether it points along the line of text, and so turns round in right-to-left pages. */
  readonly directional?: boolean;
}

/** A glyph for path data on the 24 by 24 grid that agents and hosts draw on. */
export function pathGlyph(path: string): Glyph {
  return {path, viewBox: '0 0 24 24'};
}

/** A glyph for path data on the grid of Material Symbols. */
export function symbolGlyph(path: string, directional = false): Glyph {
  return {path, viewBox: '0 -960 960 960', directional};
}

/** Draws an outline in the colour of the text, hidden from assistive technology. */
@Component({
  selector: 'svg[a2uiGlyph]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    'aria-hidden': 'true',
    fill: 'currentColor',
    '[attr.viewBox]': 'a2uiGlyph().viewBox',
    '[class.a2ui-directional]': 'a2uiGlyph().directional',
  },
  template: `<svg:path [attr.d]="a2uiGlyph().path" />`,
})
export class A2uiGlyph {
  readonly a2uiGlyph = input.required<Glyph>();
}

import {ChangeDetectionStrategy, Component, computed, input} from '@angular/core';

/** An outline, ready to draw. */
export interface Glyph {
  readonly path: string;
  /** Without one, the path is on the grid of Material Symbols. */
  readonly viewBox?: string;
  /** Whether it points along the line of text, and so turns round in right-to-left pages. */
  readonly directional?: boolean;
  /** Whether it is drawn as a line, and not filled. */
  readonly stroked?: boolean;
}

/** Draws an outline in the colour of the text, hidden from assistive technology. */
@Component({
  selector: 'a2ui-glyph',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true'},
  styles: `
    :host {
      display: flex;
      flex: none;
      align-items: center;
      justify-content: center;
    }
    :host svg {
      inline-size: var(--a2ui-glyph-size, 24px);
      block-size: var(--a2ui-glyph-size, 24px);
    }
    :host .stroked {
      --a2ui-glyph-size: 20px;

      fill: none;
      stroke: currentColor;
      stroke-width: 1.8;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .a2ui-directional:dir(rtl) {
      scale: -1 1;
    }
  `,
  template: `
    @let shape = this.shape();
    <svg
      fill="currentColor"
      [attr.viewBox]="shape.viewBox ?? '0 -960 960 960'"
      [class.stroked]="shape.stroked"
      [class.a2ui-directional]="shape.directional"
    >
      <path [attr.d]="shape.path" />
    </svg>
  `,
})
export class A2uiGlyph {
  /** An outline, or its path alone. */
  readonly glyph = input.required<Glyph | string>();

  protected readonly shape = computed((): Glyph => {
    const glyph = this.glyph();
    return typeof glyph === 'string' ? {path: glyph} : glyph;
  });
}

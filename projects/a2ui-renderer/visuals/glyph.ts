import {ChangeDetectionStrategy, Component, input} from '@angular/core';

const strokes = {
  table: 'M4 5h16v14H4zM4 10h16M4 14.5h16M10 10v9',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  image: 'M4 5h16v14H4zM4 16.5l5-5 4 4 2.5-2.5 4.5 4.5M15.5 9h.01',
  next: 'm9.5 6.5 5.5 5.5-5.5 5.5',
  previous: 'M14.5 6.5 9 12l5.5 5.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  frame: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.01',
};

/** A small line icon for the controls of charts, maps and tables. */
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
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.8;
      stroke-linecap: round;
      stroke-linejoin: round;
    }

    :host(:dir(rtl)) .directional {
      scale: -1 1;
    }
  `,
  template: `
    <svg viewBox="0 0 24 24" [class.directional]="name() === 'next' || name() === 'previous'">
      <path [attr.d]="strokes[name()]" />
    </svg>
  `,
})
export class A2uiGlyph {
  readonly name = input.required<keyof typeof strokes>();

  protected readonly strokes = strokes;
}

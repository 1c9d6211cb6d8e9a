import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import type {Glyph} from './icon-set';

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

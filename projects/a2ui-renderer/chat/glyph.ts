import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import {glyphs} from './glyphs.generated';

/** One of the chat's decorative icons. */
@Component({
  selector: 'a2ui-chat-glyph',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true'},
  styles: `
    :host {
      display: flex;
      flex: none;
    }
  `,
  template: `
    <svg width="24" height="24" viewBox="0 -960 960 960" fill="currentColor">
      <path [attr.d]="glyphs[name()]" />
    </svg>
  `,
})
export class A2uiChatGlyph {
  readonly name = input.required<keyof typeof glyphs>();
  protected readonly glyphs = glyphs;
}

import {booleanAttribute, ChangeDetectionStrategy, Component, input} from '@angular/core';
import {A2uiChatComposer} from './composer/composer';
import {A2uiChatLog} from './log/chat-log';

/** A chat panel for the nearest `A2uiConversation`, with every surface inline. Give it a height. */
@Component({
  selector: 'a2ui-chat',
  imports: [A2uiChatComposer, A2uiChatLog],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      color: var(--mat-sys-on-surface);
    }
  `,
  template: `
    <a2ui-chat-log [suggestions]="suggestions()" [readOnly]="readOnly()" />
    @if (!readOnly()) {
      <a2ui-chat-composer />
    }
  `,
})
export class A2uiChat {
  /** Questions to offer, until each has been asked. */
  readonly suggestions = input<readonly string[]>([]);
  /** Shows the conversation as history: nothing can be asked, entered or sent. */
  readonly readOnly = input(false, {transform: booleanAttribute});
}

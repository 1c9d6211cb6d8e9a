import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  contentChild,
  input,
} from '@angular/core';
import {A2uiChatComposer} from './composer/composer';
import {attachmentOptions} from './files/attachments';
import {A2uiAnswerActions} from './log/answer-actions';
import {A2uiChatLog} from './log/chat-log';

/**
 * A chat panel for the nearest `A2uiConversation`, with every surface inline. Give it a height.
 * Content marked `a2uiChatHeader` or `a2uiChatFooter` goes above or below it.
 */
@Component({
  selector: 'a2ui-chat',
  imports: [A2uiChatComposer, A2uiChatLog],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      color: var(--mat-sys-on-surface);
    }
  `,
  template: `
    <div><ng-content select="[a2uiChatHeader]" /></div>
    <a2ui-chat-log [actions]="actions()" [suggestions]="suggestions()" [readOnly]="readOnly()" />
    @if (!readOnly()) {
      <a2ui-chat-composer [attachments]="attachments()" />
    }
    <div><ng-content select="[a2uiChatFooter]" /></div>
  `,
})
export class A2uiChat {
  /** Questions to offer, until each has been asked. */
  readonly suggestions = input<readonly string[]>([]);
  /** Shows the conversation as history: nothing can be asked, entered or sent. */
  readonly readOnly = input(false, {transform: booleanAttribute});
  /** Lets the user attach files: any, or those that its options allow. */
  readonly attachments = input(undefined, {transform: attachmentOptions});

  protected readonly actions = contentChild(A2uiAnswerActions);
}

import {
  afterNextRender,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  model,
  untracked,
  viewChild,
} from '@angular/core';
import {A2uiSurface} from 'a2ui-renderer';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiCanvasCards} from '../canvas/canvas-cards';
import {A2uiChatComposer} from '../composer/composer';
import {A2uiConversation} from '../conversation/conversation';
import {attachmentOptions} from '../files/attachments';
import {glyphs} from '../glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';
import {A2uiAnswerActions} from '../log/answer-actions';
import {A2uiChatLog} from '../log/chat-log';
import {A2uiSplitter} from './splitter';

/**
 * A chat beside a canvas, for the nearest `A2uiConversation`. Where it is narrow, the two take
 * turns. Give it a height. Content marked `a2uiCanvasActions` goes in the canvas's corner,
 * and `a2uiChatHeader` and `a2uiChatFooter` above and below the chat.
 *
 * ```html
 * <a2ui-chat-workspace [suggestions]="['Show sales by category']" />
 * ```
 */
@Component({
  selector: 'a2ui-chat-workspace',
  imports: [A2uiCanvasCards, A2uiChatComposer, A2uiGlyph, A2uiChatLog, A2uiSplitter, A2uiSurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './chat-workspace.html',
  styleUrl: './chat-workspace.scss',
})
export class A2uiChatWorkspace {
  /** Questions to offer, until each has been asked. */
  readonly suggestions = input<readonly string[]>([]);
  /** Shows the conversation as history: nothing can be asked, entered or sent. */
  readonly readOnly = input(false, {transform: booleanAttribute});
  /** Lets the user attach files: any, or those that its options allow. */
  readonly attachments = input(undefined, {transform: attachmentOptions});
  /** The chat's width, as a percentage from 20 to 70. */
  readonly split = model(34);

  protected readonly actions = contentChild(A2uiAnswerActions);
  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  private readonly injector = inject(Injector);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly canvas = viewChild.required<ElementRef<HTMLElement>>('canvas');

  protected readonly panes = ['chat', 'canvas'] as const;
  /** A list, so that another surface gets a new view and starts scrolled to its top. */
  protected readonly openSurfaces = computed(() => {
    const surface = this.conversation.canvas();
    return surface ? [surface] : [];
  });

  constructor() {
    // This runs before the old view goes, which would drop the focus to the page.
    effect(() => {
      this.conversation.canvas();
      untracked(() => {
        if (this.element.querySelector('.sheet:focus-within')) this.focusCanvas();
      });
    });
  }

  protected focusCanvas(): void {
    afterNextRender(() => this.canvas().nativeElement.focus(), {injector: this.injector});
  }
}

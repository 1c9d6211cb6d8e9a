import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {glyphs} from '../glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';

// Safari ends a composition before the keydown that confirmed it, and marks the key with this code.
const imeKeyCode = 229;

/** The box that the user types in, with the button that sends or stops. */
@Component({
  selector: 'a2ui-chat-composer',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './composer.scss',
  template: `
    <div class="connection" role="status">{{ connectionNote() }}</div>
    <div class="box">
      <textarea
        #box
        rows="1"
        dir="auto"
        enterkeyhint="send"
        [attr.aria-label]="labels.message"
        [placeholder]="labels.placeholder"
        [value]="conversation.draft()"
        (input)="conversation.draft.set(box.value)"
        (keydown.enter)="sendOnEnter($event)"
      ></textarea>
      <button
        type="button"
        [attr.aria-label]="stops() ? labels.stop : labels.send"
        [disabled]="!stops() && isEmpty()"
        (click)="stops() ? conversation.stop() : send(); focus()"
      >
        <a2ui-glyph [glyph]="glyphs[stops() ? 'stop-fill' : 'arrow_upward']" />
      </button>
    </div>
  `,
})
export class A2uiChatComposer {
  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');

  protected readonly isEmpty = computed(() => !this.conversation.draft().trim());
  protected readonly stops = computed(() => this.conversation.busy() && this.isEmpty());
  protected readonly connectionNote = computed(() =>
    this.conversation.connection() === 'reconnecting' ? this.labels.reconnecting : '',
  );

  /** Puts the caret in the box. */
  focus(): void {
    this.box().nativeElement.focus();
  }

  protected sendOnEnter(event: Event): void {
    const {isComposing, keyCode} = event as KeyboardEvent;
    if (isComposing || keyCode === imeKeyCode) return;
    event.preventDefault();
    this.send();
  }

  protected send(): void {
    this.conversation.ask(this.conversation.draft());
    this.conversation.draft.set('');
    // Text that was typed and sent within one frame never reached the binding, which sees no change.
    this.box().nativeElement.value = '';
  }
}

import {NgComponentOutlet} from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import type {A2uiAttachmentOptions} from '../files/attachments';
import {glyphs} from '../glyphs.generated';
import {injectCards} from '../inject-cards';
import {A2UI_CHAT_LABELS} from '../labels';
import {AttachmentReader} from './attachment-reader';

// Safari ends a composition before the keydown that confirmed it, and marks the key with this code.
const imeKeyCode = 229;

/** The box that the user types in, with the button that sends or stops. */
@Component({
  selector: 'a2ui-chat-composer',
  imports: [A2uiGlyph, NgComponentOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './composer.scss',
  host: {'(dragover)': 'allowDrop($event)', '(drop)': 'attachFrom($event, $event.dataTransfer)'},
  template: `
    <div class="connection" role="status">{{ connectionNote() }}</div>
    @if (attachments() && cards.read(); as cards) {
      <ng-container
        *ngComponentOutlet="cards.A2uiAttachmentList; inputs: {refusals: reader.refusals(), remove}"
      />
    }
    <div class="box">
      @if (attachments(); as options) {
        <input
          #picker
          type="file"
          multiple
          hidden
          [attr.accept]="options.accept"
          (change)="attach(picker.files); picker.value = ''"
        />
        <button
          type="button"
          class="attach"
          [attr.aria-label]="labels.attach"
          (click)="picker.click()"
        >
          <a2ui-glyph [glyph]="glyphs.attach_file" />
        </button>
      }
      <textarea
        #box
        rows="1"
        dir="auto"
        enterkeyhint="send"
        [attr.aria-label]="labels.message"
        [placeholder]="labels.placeholder"
        [value]="conversation.draft()"
        (input)="conversation.draft.set(box.value)"
        (paste)="paste($event)"
        (keydown.enter)="sendOnEnter($event)"
      ></textarea>
      <button
        type="button"
        [attr.aria-label]="stops() ? labels.stop : labels.send"
        [disabled]="!stops() && (isEmpty() || reader.reading() > 0)"
        (click)="stops() ? conversation.stop() : send(); focus()"
      >
        <a2ui-glyph [glyph]="glyphs[stops() ? 'stop-fill' : 'arrow_upward']" />
      </button>
    </div>
  `,
})
export class A2uiChatComposer {
  readonly attachments = input<A2uiAttachmentOptions>();

  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');
  protected readonly cards = injectCards();
  protected readonly reader = new AttachmentReader();

  protected readonly isEmpty = computed(
    () => !this.conversation.draft().trim() && !this.conversation.attachments().length,
  );
  protected readonly stops = computed(() => this.conversation.busy() && this.isEmpty());
  protected readonly connectionNote = computed(() =>
    this.conversation.connection() === 'reconnecting' ? this.labels.reconnecting : '',
  );

  protected readonly remove = (index: number): void => {
    this.reader.remove(index);
    this.focus();
  };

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

  protected allowDrop(event: DragEvent): void {
    if (this.attachments() && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected paste(event: ClipboardEvent): void {
    // Office programs put a picture of the copied text beside it.
    if (!event.clipboardData?.getData('text')) this.attachFrom(event, event.clipboardData);
  }

  protected attachFrom(event: Event, data: DataTransfer | null): void {
    if (!this.attachments() || !data?.files.length) return;
    event.preventDefault();
    this.attach(data.files);
  }

  protected attach(files: FileList | null): void {
    void this.reader.add([...(files ?? [])], this.attachments()!);
  }

  protected send(): void {
    if (this.reader.reading()) return;
    this.conversation.ask(this.conversation.draft(), {files: this.conversation.attachments()});
    this.conversation.attachments.set([]);
    this.reader.refusals.set([]);
    this.conversation.draft.set('');
    // Text that was typed and sent within one frame never reached the binding, which sees no change.
    this.box().nativeElement.value = '';
  }
}

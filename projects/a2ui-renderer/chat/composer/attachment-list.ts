import {ChangeDetectionStrategy, Component, inject, input} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {A2uiFileChip} from '../files/file-chip';
import {glyphs} from '../card-glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';

/** The files that will go with the next message, and why others will not. */
@Component({
  selector: 'a2ui-attachment-list',
  imports: [A2uiFileChip, A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './attachment-list.scss',
  template: `
    <div class="refusals" role="alert">
      @for (refusal of refusals(); track $index) {
        <p>{{ refusal }}</p>
      }
    </div>
    @for (file of files(); track file) {
      <a2ui-file-chip [file]="file">
        <button
          type="button"
          [attr.aria-label]="labels.removeFile(file.name)"
          (click)="remove()($index)"
        >
          <a2ui-glyph [glyph]="glyphs.close" />
        </button>
      </a2ui-file-chip>
    }
  `,
})
export class A2uiAttachmentList {
  readonly refusals = input.required<readonly string[]>();
  readonly remove = input.required<(index: number) => void>();

  protected readonly glyphs = glyphs;
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly files = inject(A2uiConversation).attachments;
}

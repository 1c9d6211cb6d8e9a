import {ChangeDetectionStrategy, Component, inject, input, output, signal} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {isAccepted, readAttachment, sizeOf, type A2uiAttachmentOptions} from '../files/attachments';
import {A2uiFileChip} from '../files/file-chip';
import {glyphs} from '../glyphs.generated';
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
        <button type="button" [attr.aria-label]="labels.removeFile(file.name)" (click)="remove($index)">
          <a2ui-glyph [glyph]="glyphs.close" />
        </button>
      </a2ui-file-chip>
    }
  `,
})
export class A2uiAttachmentList {
  readonly options = input.required<A2uiAttachmentOptions>();
  readonly removed = output();
  /** The files that are being read. A message must wait for them. */
  readonly reading = signal(0);
  readonly refusals = signal<readonly string[]>([]);

  protected readonly glyphs = glyphs;
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly files = inject(A2uiConversation).attachments;

  async add(files: readonly File[]): Promise<void> {
    this.refusals.set([]);
    this.reading.update(count => count + 1);
    for (const file of files) {
      const refusal = await this.take(file).catch(() => this.labels.fileUnreadable(file.name));
      if (refusal) this.refusals.update(refusals => [...refusals, refusal]);
    }
    this.reading.update(count => count - 1);
  }

  protected remove(index: number): void {
    this.files.update(files => files.toSpliced(index, 1));
    this.refusals.set([]);
    this.removed.emit();
  }

  /** Adds a file, or tells why not. */
  private async take(file: File): Promise<string | void> {
    const {accept, maxMegabytes = 10} = this.options();
    if (!isAccepted(file, accept)) return this.labels.fileNotAccepted(file.name);
    const size = this.files().reduce((sum, other) => sum + sizeOf(other), file.size);
    if (size > maxMegabytes * 2 ** 20) return this.labels.fileTooLarge(file.name, maxMegabytes);
    const attachment = await readAttachment(file);
    this.files.update(files => [...files, attachment]);
  }
}

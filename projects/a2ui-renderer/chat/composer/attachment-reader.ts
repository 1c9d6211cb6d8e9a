import {inject, signal} from '@angular/core';
import {isAccepted, readFile} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import {sizeOf, type A2uiAttachmentOptions} from '../files/attachments';
import {A2UI_CHAT_LABELS} from '../labels';

/** Adds the user's files to the next message, and says why it leaves some out. */
export class AttachmentReader {
  /** How many picks are being read. A message must wait for them. */
  readonly reading = signal(0);
  readonly refusals = signal<readonly string[]>([]);

  private readonly labels = inject(A2UI_CHAT_LABELS);
  private readonly files = inject(A2uiConversation).attachments;

  async add(files: readonly File[], options: A2uiAttachmentOptions): Promise<void> {
    this.refusals.set([]);
    this.reading.update(count => count + 1);
    for (const file of files) {
      const refusal = await this.take(file, options).catch(() =>
        this.labels.fileUnreadable(file.name),
      );
      if (refusal) this.refusals.update(refusals => [...refusals, refusal]);
    }
    this.reading.update(count => count - 1);
  }

  remove(index: number): void {
    this.files.update(files => files.toSpliced(index, 1));
    this.refusals.set([]);
  }

  /** Adds a file, or tells why not. */
  private async take(
    file: File,
    {accept, maxMegabytes = 10}: A2uiAttachmentOptions,
  ): Promise<string | void> {
    if (!isAccepted(file, accept)) return this.labels.fileNotAccepted(file.name);
    const size = this.files().reduce((sum, other) => sum + sizeOf(other), file.size);
    if (size > maxMegabytes * 2 ** 20) return this.labels.fileTooLarge(file.name, maxMegabytes);
    const attachment = await readFile(file);
    this.files.update(files => [...files, attachment]);
  }
}

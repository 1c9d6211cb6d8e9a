import {signal} from '@angular/core';
import {mediaTypeOf, readFile} from 'a2ui-renderer/private';
import {randomId} from '../engine';
import type {A2uiUploadContext} from './with-file-upload';

/** A file in the data model, as the A2UI project's file upload catalog defines it. */
export type FileReference = {
  readonly fileId: string;
  readonly fileName?: string;
  readonly fileSize?: number;
  readonly mimeType?: string;
  readonly inlineData?: string;
};

/** Takes a file to where the agent can get it. */
export type Store = (
  file: File,
  context: Omit<A2uiUploadContext, 'surface'>,
) => Promise<Pick<FileReference, 'fileId' | 'inlineData'>>;

/** One file on its way. It does not depend on a view, which may go meanwhile. */
export class Upload {
  /** Unset until the handler tells of some. */
  readonly progress = signal<number | undefined>(undefined);
  /** Unset while it runs. */
  readonly outcome = signal<FileReference | Error | undefined>(undefined);

  private readonly controller = new AbortController();

  constructor(
    readonly file: File,
    store: Store,
  ) {
    store(file, {signal: this.controller.signal, onProgress: this.progress.set}).then(
      stored =>
        this.outcome.set({
          ...stored,
          fileName: file.name,
          fileSize: file.size,
          mimeType: mediaTypeOf(file),
        }),
      (error: unknown) => this.outcome.set(error instanceof Error ? error : new Error()),
    );
  }

  cancel(): void {
    if (!this.outcome()) this.controller.abort();
  }
}

/** Keeps a file in the data model itself, for an app that has no upload handler. */
export const storeInline: Store = async file => ({
  fileId: `inline://${randomId()}`,
  inlineData: (await readFile(file)).url,
});

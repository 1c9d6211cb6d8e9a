import {signal} from '@angular/core';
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
    this.controller.abort();
  }
}

/** Keeps a file in the data model itself, for an app that has no upload handler. */
export const storeInline: Store = file =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({fileId: `inline://${newId()}`, inlineData: `${reader.result}`});
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** A random UUID. `crypto.randomUUID` is missing on an intranet's plain HTTP. */
export function newId(): string {
  const digit = (): string => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit);
}

function mediaTypeOf(file: File): string {
  return file.type || 'application/octet-stream';
}

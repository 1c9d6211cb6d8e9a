import {InjectionToken} from '@angular/core';
import type {A2uiFeature, A2uiSurfaceRef} from 'a2ui-renderer';

/** What an upload handler gets beside the file. */
export interface A2uiUploadContext {
  /** Aborted when the user cancels, or the field's row or surface goes. */
  readonly signal: AbortSignal;
  /** The surface that asks for the file. */
  readonly surface: A2uiSurfaceRef;
  /** Shows how much has gone, from 0 to 1. */
  onProgress(fraction: number): void;
}

/**
 * Stores a file, and gives the URI by which the agent finds it. It runs in an injection context. The
 * user sees the message of an error that it throws, and the agent does not.
 */
export type A2uiUploadHandler = (file: File, context: A2uiUploadContext) => Promise<string>;

export const UPLOAD_HANDLER = /* @__PURE__ */ new InjectionToken<A2uiUploadHandler>(
  'A2UI upload handler',
);

/** Has the app store the files of each FileUpload. Without it, small files go inline. */
export function withFileUpload(handler: A2uiUploadHandler): A2uiFeature {
  return {providers: [{provide: UPLOAD_HANDLER, useValue: handler}]};
}

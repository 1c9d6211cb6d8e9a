import type {A2uiFile} from 'a2ui-renderer';

/** Which files a user may attach. */
export interface A2uiAttachmentOptions {
  /** As on a file input, such as `image/*,.pdf`. Default: any file. */
  readonly accept?: string;
  /** The megabytes in one message's files together. Default: 10. */
  readonly maxMegabytes?: number;
}

/** Reads the input `attachments`, which may be a bare attribute. */
export function attachmentOptions(
  given: A2uiAttachmentOptions | boolean | '' | undefined,
): A2uiAttachmentOptions | undefined {
  return given === true || given === '' ? {} : given || undefined;
}

/** The bytes in a file that holds them itself. */
export function sizeOf({url}: A2uiFile): number {
  return url.startsWith('data:') ? ((url.length - url.indexOf(',') - 1) * 3) / 4 : 0;
}

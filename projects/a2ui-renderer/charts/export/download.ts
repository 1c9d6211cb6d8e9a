/** Long enough for a browser to start reading the file. */
const revokeAfterMs = 10_000;

/** Saves a file, under a name made of the letters and digits of `title`. */
export function download(document: Document, file: Blob, title: string, extension: string): void {
  const words = title.slice(0, 100).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['chart'];
  const link = document.createElement('a');
  link.download = `${words.join('-')}.${extension}`;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), revokeAfterMs);
}

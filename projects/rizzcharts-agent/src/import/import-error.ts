/** A fault in the file or the options, worded for the person who runs the import. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
}

/** Text from the file, made short and safe to print in a terminal. */
export function quote(text: string): string {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, ' ')}"`;
}

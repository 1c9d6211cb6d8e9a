/** Cuts a text to a length, with "…" for the rest. Use it where a long one would be slow to show. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

const longestLine = 4000;

/** Shortens an agent's text that shows as one plain paragraph, which is slow to lay out if long. */
export function clip(text: string): string {
  return text.length > longestLine ? `${text.slice(0, longestLine)}…` : text;
}

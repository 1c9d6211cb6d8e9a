const generic = /^(?:(?:ui-)?(?:serif|sans-serif|monospace)|cursive|fantasy|system-ui)$/i;

/** An agent's font name, or list of names, as CSS that can only name fonts. */
export function fontFamilies(font: string): string {
  return font
    .split(',', 8)
    .map(name =>
      name
        .slice(0, 100)
        .replace(/[^\p{L}\p{M}\p{N} ._+-]/gu, '')
        .trim(),
    )
    .filter(Boolean)
    .map(name => (generic.test(name) ? name : `"${name}"`))
    .join(', ');
}

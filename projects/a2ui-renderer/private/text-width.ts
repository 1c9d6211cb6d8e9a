const firstWideCharacter = 0x2e80;
// Multiples of a quarter add up exactly, so that a label always fits its own width.
const usualWidth = 6.75;
const asciiWidths = /* @__PURE__ */ Array.from({length: 128}, (_, code) => {
  const character = String.fromCharCode(code);
  if (" .,:;'iljt".includes(character)) return 3.75;
  return /[A-Z%&mw]/.test(character) ? 8.75 : usualWidth;
});

/** About how wide a 12-pixel label is. An estimate lets layout run without touching the page. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

/** Shortens a 12-pixel label to a width, with an ellipsis. */
export function fitText(text: string, width: number): string {
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += characterWidth(character);
    if (used > width) return `${[...kept].slice(0, -1).join('').trimEnd()}…`;
    kept += character;
  }
  return text;
}

function characterWidth(character: string): number {
  const code = character.charCodeAt(0);
  return code >= firstWideCharacter ? 12 : (asciiWidths[code] ?? usualWidth);
}

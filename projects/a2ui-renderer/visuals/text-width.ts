const firstWideCharacter = 0x2e80;

/** About how wide a 12-pixel label is. An estimate lets layout run without touching the page. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

/** Cuts a 12-pixel label to a width, with an ellipsis. */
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

// Multiples of a quarter add up exactly, so that a label always fits its own width.
function characterWidth(character: string): number {
  if (character.charCodeAt(0) >= firstWideCharacter) return 12;
  if (" .,:;'iljt".includes(character)) return 3.75;
  return /[A-Z%&mw]/.test(character) ? 8.75 : 6.75;
}

/** What a Text has to draw. */
export interface TextContent {
  readonly text: string;
  /** The level of the heading, or 0. */
  readonly level: number;
  /** How much Markdown the text may hold. Only `none` does without the parser. */
  readonly markup: 'none' | 'inline' | 'blocks';
}

const anySign = /[*_`~\]<&#\n]/;
const headingMark = /^(#{1,6})[ \t]+/;
const inlineMark = /\*[^\s*]|\b_+[^\s_]|`|~~|\]\(|<(?:https?:|mailto:|tel:|br\b)|&#?\w{1,32};/i;
const blockMark = /^ {0,3}(?:(?:[-+*]|\d{1,9}[.)]|#{1,6})[ \t]|>|[-=*_]{3})|\|/m;
const blankLine = /\n[ \t\r]*\n/;
/** A table, a code block or a list, whose first line cannot be taken from it. */
const notHeading = /^(?:\||```|[-+*] )/;

/**
 * Decides, without parsing, how to draw a Text. A single line is a label: `-`, `1. Mix` and `> 5`
 * are never a list or a quote.
 */
export function readText(source: string, variant: string): TextContent {
  const hinted = variant[0] === 'h' ? Number(variant[1]) : 0;
  if (!anySign.test(source)) return {text: source, level: hinted, markup: 'none'};

  const whole = source.trim();
  if (!hinted && whole.includes('\n') && (blockMark.test(whole) || inlineMark.test(whole))) {
    return {text: source, level: 0, markup: 'blocks'};
  }

  const [mark = '', hashes = ''] = headingMark.exec(source.trimStart()) ?? [];
  const text = whole.slice(mark.length);
  // A heading that brings more blocks with it is only its first line.
  if (hinted && text.includes('\n') && (blankLine.test(text) || blockMark.test(whole))) {
    const heading = notHeading.test(text) ? '' : `${'#'.repeat(hinted)} `;
    return {text: heading + text, level: 0, markup: 'blocks'};
  }
  return {text, level: hinted || hashes.length, markup: inlineMark.test(text) ? 'inline' : 'none'};
}

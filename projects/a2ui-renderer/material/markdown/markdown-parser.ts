import markdownIt, {type Token} from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import {segmentLength} from '../text/split-text';
import {canJoinRows, joinRows, setRowsAside, type FinishedRows} from './finished-rows';
import {inSegments} from './in-segments';

/** Text, or an element that the parser named. Its URL is as yet unchecked. */
export type MarkdownNode = string | MarkdownElement;

/** An element of parsed Markdown. */
export interface MarkdownElement {
  readonly tag: string;
  /** A link's or image's URL, a list's first number, or a cell's alignment. */
  readonly detail?: string;
  readonly alt?: string;
  readonly children: MarkdownNode[];
}

/** Longer texts are shown as they are. */
export const maxLength = 250_000;
/** So are texts with more blocks and cells, which a few bytes of table can ask for. */
const maxTokens = 100_000;
/** And texts whose quotes and lists nest deeper, since the parser would drop what is inside. */
const maxNesting = 32;
/** Emphasis, which the parser does not bound, is flattened below this depth. */
const maxDepth = 48;

// Indented text is seldom meant as code, and a link definition would change finished blocks.
const parser = markdownIt({maxNesting}).disable(['code', 'reference']).use(cjkFriendly);
// URLs are judged when they are drawn, by the host's policy.
parser.validateLink = () => true;
// The one piece of HTML that is read, since a table's cell has no other way to break a line.
parser.inline.ruler.push('br', (state, silent) => {
  const [tag] = /^<br ?\/?>/i.exec(state.src.slice(state.pos, state.pos + 6)) ?? [];
  if (!tag) return false;
  if (!silent) state.push('hardbreak', 'br', 0);
  state.pos += tag.length;
  return true;
});

/** Parses a text that may grow, reading only its end again. Finished parts keep their identity. */
export class MarkdownParser {
  /** The whole lines that have been read. Only they can tell what is finished. */
  private lines = '';
  private finishedLength = 0;
  private finishedBlocks: MarkdownNode[] = [];
  private finishedRows?: FinishedRows;

  parse(source: string, inline: boolean): MarkdownNode[] {
    if (inline) return treeOf(parser.parseInline(source, {}));

    const text = source.replace(/\r\n?/g, '\n');
    if (!text.startsWith(this.lines)) this.reset();
    const lines = text.slice(0, text.lastIndexOf('\n') + 1);
    if (lines.length > this.lines.length && !this.finish(lines)) return [verbatim(source)];
    const rest = this.read(text);
    return rest ? this.finishedBlocks.concat(rest.blocks) : [verbatim(source)];
  }

  /** Parses what is not finished. Gives nothing if that is too deep or too large. */
  private read(
    text: string,
  ): {source: string; tokens: Token[]; blocks: MarkdownNode[]} | undefined {
    const source = (this.finishedRows?.head ?? '') + text.slice(this.finishedLength);
    const tokens = parser.parse(source, {});
    const isTooDeep = tokens.some(({level, nesting}) => level + nesting >= maxNesting);
    if (isTooDeep || tokens.length > maxTokens) return undefined;

    const blocks = treeOf(tokens);
    if (this.finishedRows) {
      const whole = joinRows(this.finishedRows, blocks[0] as MarkdownElement);
      if (!whole) {
        this.reset();
        return this.read(text);
      }
      blocks[0] = whole;
    }
    return {source, tokens, blocks};
  }

  /** Sets aside all but the last two blocks, or the last two rows of a list or a table. */
  private finish(lines: string): boolean {
    const rest = this.read(lines);
    if (!rest) return false;
    this.lines = lines;
    const {source, tokens, blocks} = rest;
    const starts = blockStarts(tokens);
    const splitsInside = (index: number): boolean =>
      starts[index]?.rows.length > 2 && canJoinRows(blocks[index] as MarkdownElement);

    // The last block may yet join the one before it, as a table's head does with its second line.
    const index = starts.length - (splitsInside(starts.length - 1) ? 1 : 2);
    if (index <= 0 && !splitsInside(index)) return true;
    const {line, rows} = starts[index];
    const sourceLines = source.split('\n');
    const openLine = splitsInside(index) ? rows[rows.length - 2] : line;
    this.finishedLength = lines.length - sourceLines.slice(openLine).join('\n').length;
    this.finishedBlocks = this.finishedBlocks.concat(blocks.slice(0, index));
    this.finishedRows = splitsInside(index)
      ? setRowsAside(blocks[index] as MarkdownElement, sourceLines.slice(line, line + 2))
      : undefined;
    return true;
  }

  private reset(): void {
    [this.lines, this.finishedLength, this.finishedBlocks] = ['', 0, []];
    this.finishedRows = undefined;
  }
}

/** The first line of each top-level block, and of each of its list items or body rows. */
function blockStarts(tokens: readonly Token[]): {line: number; rows: number[]}[] {
  const starts: {line: number; rows: number[]}[] = [];
  let rowLevel = 0;
  for (const {type, level, nesting, map} of tokens) {
    if (nesting < 0 || !map) continue;
    if (!level) {
      starts.push({line: map[0], rows: []});
      rowLevel = type.endsWith('list_open') ? 1 : 0;
    } else if (level === 1 && type === 'tbody_open') {
      rowLevel = 2;
    } else if (level === rowLevel) {
      starts[starts.length - 1].rows.push(map[0]);
    }
  }
  return starts;
}

/** A text as it is, unparsed. */
export function verbatim(text: string): MarkdownElement {
  return {tag: 'pre', children: inSegments([text])};
}

function treeOf(tokens: readonly Token[]): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const open = [root];

  for (const token of tokens) {
    const siblings = open[open.length - 1];
    if (token.type === 'inline') {
      siblings.push(...inSegments(treeOf(token.children!)));
    } else if (token.nesting < 0) {
      open.pop();
    } else if (token.nesting === 0) {
      siblings.push(leafOf(token));
    } else if (open.length > maxDepth) {
      open.push(siblings);
    } else {
      // A tight list's paragraph is hidden, but its text still needs a direction of its own.
      const tag = token.hidden ? 'bdi' : token.tag;
      const element = {tag, detail: token.attrs?.[0][1].toString(), children: []};
      siblings.push(element);
      open.push(element.children);
    }
  }
  return root;
}

function leafOf(token: Token): MarkdownNode {
  switch (token.type) {
    case 'softbreak':
    case 'hardbreak':
    case 'hr':
      return {tag: token.tag, children: []};
    case 'code_inline':
      return {tag: 'code', children: [token.content]};
    case 'fence':
      return {tag: 'pre', children: [{tag: 'code', children: inSegments([token.content])}]};
    case 'image':
      return {
        tag: 'img',
        detail: String(token.attrGet('src')),
        alt: token.content.slice(0, segmentLength),
        children: [],
      };
    default:
      return token.content;
  }
}

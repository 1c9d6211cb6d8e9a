import markdownIt, {type Token} from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import {passageLength} from '../text/split-passages';
import {inPassages} from './in-passages';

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

/** Parses a text that may grow, reading only its end again. Finished blocks keep their identity. */
export class MarkdownParser {
  private finishedText = '';
  private finishedBlocks: MarkdownNode[] = [];

  parse(source: string, inline: boolean): MarkdownNode[] {
    if (inline) return treeOf(parser.parseInline(source, {}));

    const text = source.replace(/\r\n?/g, '\n');
    if (!text.startsWith(this.finishedText)) [this.finishedText, this.finishedBlocks] = ['', []];

    const rest = text.slice(this.finishedText.length);
    const tokens = parser.parse(rest, {});
    const isTooDeep = tokens.some(({level, nesting}) => level + nesting >= maxNesting);
    if (isTooDeep || tokens.length > maxTokens) return [verbatim(source)];
    const blocks = this.finishedBlocks.concat(treeOf(tokens));

    // The last block may yet join the one before it, as "2" does once it is "2. Stir".
    const openLine = tokens.filter(token => !token.level && token.nesting >= 0).at(-2)?.map?.[0];
    if (openLine) {
      this.finishedText += rest.split('\n', openLine).join('\n') + '\n';
      this.finishedBlocks = blocks.slice(0, -2);
    }
    return blocks;
  }
}

/** A text as it is, unparsed. */
export function verbatim(text: string): MarkdownElement {
  return {tag: 'pre', children: inPassages([text])};
}

function treeOf(tokens: readonly Token[]): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const open = [root];

  for (const token of tokens) {
    const siblings = open[open.length - 1];
    if (token.type === 'inline') {
      siblings.push(...inPassages(treeOf(token.children!)));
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
      return {tag: 'pre', children: [{tag: 'code', children: inPassages([token.content])}]};
    case 'image':
      return {
        tag: 'img',
        detail: String(token.attrGet('src')),
        alt: token.content.slice(0, passageLength),
        children: [],
      };
    default:
      return token.content;
  }
}

import fc from 'fast-check';
import markdownIt from 'markdown-it';
import {describe, expect, it} from 'vitest';
import {MarkdownParser} from './markdown-parser';

const lines = [
  ...['- a', '- *b*', '- a', '* c', '-', '- # h', '- ```', '  - d', '  1. e', '  2. f', '  more'],
  ...['1. a', '2. b', '7) c', '', '', 'text', '---', '```', '> q', '# h', '- a | b'],
  ...['| a | b |', '|---|--:|', '| 1 | 2 |', '3 | 4', '| a | b |\n|---|--:|\n| 1 | 2 |\n| 3 |'],
];
const reference = markdownIt().disable(['code', 'reference']);

const tagsOf = nodes =>
  nodes.flatMap(node => (node.tag ? [node.tag, ...tagsOf(node.children)] : []));
const blockTag = /^(p|bdi|[uo]l|li|table|tr|t[dh]|h\d|blockquote)$/;

describe('Markdown that grows', () => {
  it('is read at every step as it would be in one piece', () => {
    const texts = fc.array(fc.constantFrom(...lines), {maxLength: 14, size: 'max'});
    const property = fc.property(texts, parts => {
      const whole = parts.join('\n');
      const parser = new MarkdownParser();
      for (let end = 0; end <= whole.length; end++) {
        const text = whole.slice(0, end);
        const nodes = parser.parse(text, false);
        const expected = reference
          .parse(text, {})
          .flatMap(({nesting, hidden, tag}) => (nesting > 0 ? [hidden ? 'bdi' : tag] : []));
        const blocks = tags => tags.filter(tag => blockTag.test(tag)).join();
        expect(blocks(tagsOf(nodes))).toBe(blocks(expected));
        expect(JSON.stringify(nodes)).toBe(JSON.stringify(new MarkdownParser().parse(text, false)));
      }
    });
    fc.assert(property, {seed: 1, numRuns: 300});
  });

  it.each([
    ['list', '', '- item\n', block => block.children],
    ['loose list', '', '1. item\n\n', block => block.children],
    ['table', '| a | b |\n|---|---|\n', '| 1 | 2 |\n', block => block.children[1].children],
  ])('parses only the last rows of a long %s again', (_, head, row, rowsOf) => {
    const parser = new MarkdownParser();
    const text = `# Title\n\n${head}${row.repeat(100)}`;
    const before = rowsOf(parser.parse(text, false)[1]);
    const after = rowsOf(parser.parse(text + row.slice(0, 5), false)[1]);

    expect(after).toHaveLength(101);
    expect(after.filter(item => !before.includes(item))).toHaveLength(3);
  });
});

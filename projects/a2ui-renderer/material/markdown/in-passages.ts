import {passageLength, splitPassages} from '../text/split-passages';
import type {MarkdownNode} from './markdown-parser';

/** Text is cut finely, so that it can fill up a passage that other nodes began. */
const pieceLength = passageLength / 8;

/** Groups the content of a long paragraph or code block into passages. A short one stays as it is. */
export function inPassages(nodes: MarkdownNode[]): MarkdownNode[] {
  if (lengthOf(nodes) <= passageLength) return nodes;
  const pieces = nodes.flatMap((node): MarkdownNode[] =>
    typeof node === 'string'
      ? splitPassages(node, pieceLength)
      : [{...node, children: inPassages(node.children)}],
  );

  const grouped: MarkdownNode[] = [];
  let passage: MarkdownNode[] = [];
  let room = -1;
  for (const piece of pieces) {
    const length = lengthOf([piece]);
    if (length > passageLength) {
      // It is an element that holds passages of its own.
      grouped.push(piece);
    } else if (length > room) {
      grouped.push({tag: 'passage', children: (passage = [piece])});
      room = passageLength;
    } else {
      passage.push(piece);
    }
    room -= length;
    // A passage that ends with a line leaves no trace.
    if (typeof piece !== 'string' && piece.tag === 'br' && room < passageLength / 2) room = -1;
  }
  return grouped;
}

function lengthOf(nodes: readonly MarkdownNode[]): number {
  let length = 0;
  for (const node of nodes) {
    length +=
      typeof node === 'string' ? node.length : (node.alt?.length ?? 1) + lengthOf(node.children);
  }
  return length;
}

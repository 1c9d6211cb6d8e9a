import {segmentLength, splitText} from '../text/split-text';
import type {MarkdownNode} from './markdown-parser';

/** Text is split finely, so that it can fill up a segment that other nodes began. */
const pieceLength = segmentLength / 8;

/** Groups the content of a long paragraph or code block into segments. A short one stays as it is. */
export function inSegments(nodes: MarkdownNode[]): MarkdownNode[] {
  if (lengthOf(nodes) <= segmentLength) return nodes;
  const pieces = nodes.flatMap((node): MarkdownNode[] =>
    typeof node === 'string'
      ? splitText(node, pieceLength)
      : [{...node, children: inSegments(node.children)}],
  );

  const grouped: MarkdownNode[] = [];
  let segment: MarkdownNode[] = [];
  let spaceLeft = -1;
  for (const piece of pieces) {
    const length = lengthOf([piece]);
    if (length > segmentLength) {
      // It is an element that holds segments of its own.
      grouped.push(piece);
    } else if (length > spaceLeft) {
      grouped.push({tag: 'segment', children: (segment = [piece])});
      spaceLeft = segmentLength;
    } else {
      segment.push(piece);
    }
    spaceLeft -= length;
    // A segment that ends with a line leaves no trace.
    if (typeof piece !== 'string' && piece.tag === 'br' && spaceLeft < segmentLength / 2)
      spaceLeft = -1;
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

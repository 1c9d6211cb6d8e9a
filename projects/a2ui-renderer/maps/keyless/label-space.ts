import type {Size} from 'a2ui-renderer/private';
import type {Point} from '../viewport';

/** A rectangle in pixels, by its top left corner. */
export type Box = Point & Size;

/** Keeps track of what is drawn where, so that nothing is drawn over anything else. */
export class LabelSpace {
  constructor(private readonly taken: Box[] = []) {}

  /** How many of the boxes taken a box would cover. */
  crowding(box: Box): number {
    return this.taken.filter(other => overlap(box, other)).length;
  }

  /** Takes a box if it is free, and says whether it was. */
  reserve(box: Box): boolean {
    const isFree = !this.taken.some(other => overlap(box, other));
    if (isFree) this.taken.push(box);
    return isFree;
  }

  /** Frees the space of a box that was reserved. */
  release(box: Box): void {
    const index = this.taken.findIndex(({x, y}) => x === box.x && y === box.y);
    if (index >= 0) this.taken.splice(index, 1);
  }

  copy(): LabelSpace {
    return new LabelSpace([...this.taken]);
  }
}

/** Whether a box lies wholly on a screen of some size. */
export function isInside({x, y, width, height}: Box, size: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

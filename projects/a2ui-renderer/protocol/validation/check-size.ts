import {valueSize} from '../data/size';
import type {A2uiLimits} from '../limits';
import {overLimit} from '../problem';

/** Gives a message's size. Refuses one that is too large or too deep, so that others may recurse. */
export function checkSize(message: unknown, limits: A2uiLimits): number {
  let size = valueSize;

  const add = (more: number): void => {
    size += more;
    if (size > limits.messageSize)
      throw overLimit('The message is too large', limits, 'messageSize');
  };

  const visit = (value: unknown, depth: number): void => {
    if (typeof value === 'string') add(value.length);
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits.depth) throw overLimit('The message nests too deeply', limits, 'depth');

    if (Array.isArray(value)) {
      add(value.length * valueSize);
      for (const item of value) visit(item, depth + 1);
    } else {
      for (const key in value) {
        add(valueSize + key.length);
        visit((value as Record<string, unknown>)[key], depth + 1);
      }
    }
  };

  visit(message, 1);
  return size;
}

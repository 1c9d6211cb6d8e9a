import {valueSize} from '../data/size';
import type {A2uiLimits} from '../limits';
import {limitRefusal} from '../problem';

/** Gives a message's size. Refuses one that is too large or too deep, so that others may recurse. */
export function checkSize(message: unknown, limits: A2uiLimits): number {
  let values = 1;
  let characters = 0;

  const count = (more: number): void => {
    if ((values += more) > limits.messageValues) {
      throw limitRefusal('The message has too many values', limits, 'messageValues');
    }
  };

  const visit = (value: unknown, depth: number): void => {
    if (typeof value === 'string') characters += value.length;
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits.depth) throw limitRefusal('The message nests too deeply', limits, 'depth');

    if (Array.isArray(value)) {
      count(value.length);
      for (const item of value) visit(item, depth + 1);
    } else {
      for (const key in value) {
        count(1);
        characters += key.length;
        visit((value as Record<string, unknown>)[key], depth + 1);
      }
    }
  };

  visit(message, 1);
  if (characters > limits.messageCharacters) {
    throw limitRefusal('The message has too much text', limits, 'messageCharacters');
  }
  return values * valueSize + characters;
}

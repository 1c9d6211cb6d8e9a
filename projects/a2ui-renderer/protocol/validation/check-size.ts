import {valueSize} from '../data/size';
import type {A2uiLimits} from '../limits';
import {limitRefusal} from '../problem';

/** Gives a message's size. Refuses one that is too large or too deep, so that others may recurse. */
export function checkSize(message: unknown, limits: A2uiLimits): number {
  let values = 0;
  let characters = 0;

  const visit = (value: unknown, depth: number): void => {
    if (++values > limits.messageValues) {
      throw limitRefusal('The message has too many values', limits, 'messageValues');
    }
    if (typeof value === 'string') characters += value.length;
    if (typeof value !== 'object' || value === null) return;
    if (depth > limits.depth) throw limitRefusal('The message nests too deeply', limits, 'depth');

    if (Array.isArray(value)) {
      for (const item of value) visit(item, depth + 1);
    } else {
      for (const key in value) {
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

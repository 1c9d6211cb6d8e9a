import {effect, inject, untracked, type Signal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {isRecord, shorten} from './engine';

/** How long a missing field is given to arrive in a later message. */
const arrivalMs = 1000;
/** Far above any real figure, and far enough below the largest number that sums stay finite. */
const largestNumber = 1e100;
const longestName = 1000;

/** Why an item of a list cannot be shown. */
export class Skipped {
  constructor(
    readonly cause: string,
    /** Whether a later message may still complete the item. */
    readonly incomplete = false,
  ) {}
}

/** The items of a list that could be read, and why the others could not. */
export interface ReadItems<Item> {
  readonly items: readonly Item[];
  readonly skipped: readonly Skipped[];
}

/** Reads an agent's list item by item, so that a bad one loses only itself. */
export function readItems<Item>(
  list: readonly Json[],
  read: (fields: JsonObject, index: number) => Item | Skipped,
): ReadItems<Item> {
  const items: Item[] = [];
  const skipped: Skipped[] = [];
  for (let index = 0; index < list.length; index++) {
    const fields = list[index];
    const item = isRecord(fields)
      ? read(fields as JsonObject, index)
      : new Skipped('it is not an object', (fields ?? null) === null);
    if (item instanceof Skipped) {
      skipped.push(new Skipped(`item ${index}: ${item.cause}`, item.incomplete));
    } else {
      items.push(item);
    }
  }
  return {items, skipped};
}

/** Skips an item for a field that is missing, or is not what was `expected`. */
export function skippedField(fields: JsonObject, name: string, expected: string): Skipped {
  return new Skipped(`"${name}" must be ${expected}`, fields[name] === undefined);
}

/** Reports a property's skipped items to the host and the agent, as one error. */
export function reportSkipped(property: string, list: Signal<ReadItems<unknown>>): void {
  const node = inject(A2uiNode);
  effect(onCleanup => {
    const {skipped} = list();
    if (!skipped.length) return;
    const invalid = skipped.find(item => !item.incomplete);
    const others = skipped.length > 1 ? ` So were ${skipped.length - 1} more.` : '';
    const report = (): void =>
      node.report(`Left out ${(invalid ?? skipped[0]).cause}.${others}`, property);

    if (invalid) return untracked(report);
    const timer = setTimeout(report, arrivalMs);
    onCleanup(() => clearTimeout(timer));
  });
}

/** A number, or text that spells one. */
export function readNumber(value: Json | undefined): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Math.abs(number) < largestNumber ? number : undefined;
}

/** Text, or a number or boolean as text. */
export function readText(value: Json | undefined): string | undefined {
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** Like `readText`, for a name that shows beside many others. */
export function readName(value: Json | undefined): string | undefined {
  const text = readText(value);
  return text && shorten(text, longestName);
}

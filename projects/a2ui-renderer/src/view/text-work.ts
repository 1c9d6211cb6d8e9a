import type {Prop} from 'a2ui-renderer/protocol';
import {sizeOf} from '../engine';

/** Laying out text of this size takes about as long as creating a component. */
const sizePerNode = 100;

/** How many components' worth of work it is to lay out the texts in an input's value. */
export function textWork(value: unknown, {kind}: Prop): number {
  if (kind !== 'list' && kind !== 'checks') return workOf(value);
  let work = 0;
  for (const record of value as object[]) {
    for (const field of Object.values(record)) work += workOf(field);
  }
  return work;
}

function workOf(value: unknown): number {
  return typeof value === 'string' ? Math.floor(sizeOf(value, true) / sizePerNode) : 0;
}

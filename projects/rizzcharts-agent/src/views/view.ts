import type {JsonObject} from 'a2ui-renderer/protocol';
import {express, parseExpress, type ExpressSource} from 'a2ui-renderer/protocol/express';
import {analysisCatalog} from './query-chips';

/** Components as v0.9 spells them. Every figure is bound, so that a model can reuse the data. */
export interface View {
  readonly components: readonly JsonObject[];
  readonly data: JsonObject;
}

/** Compiles against the richest catalog. `encodeSurface` leaves out what a client's lacks. */
export function viewOf(root: ExpressSource, data: JsonObject = {}): View {
  const {messages, errors} = parseExpress(express`root = ${root}`.text, analysisCatalog);
  if (errors.length) throw new Error(errors[0].message);
  const {components} = messages[1]['updateComponents'] as {components: JsonObject[]};
  return {components, data};
}

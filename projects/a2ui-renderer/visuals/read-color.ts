import type {Json} from 'a2ui-renderer/protocol';
import {color} from 'd3-color';

/** An agent's colour as opaque hex. Whatever else CSS would accept, such as `url()`, is dropped. */
export function readColor(value: Json | undefined): string | undefined {
  const parsed = typeof value === 'string' && value.length < 64 ? color(value) : null;
  return parsed?.opacity ? parsed.formatHex() : undefined;
}

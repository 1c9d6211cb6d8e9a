import type {Json} from 'a2ui-renderer/protocol';

/** `color` of d3-color, which the caller brings so that the table does without it. */
type ColorParser = (text: string) => {opacity: number; formatHex(): string} | null;

/** An agent's colour as opaque hex. Whatever else CSS would accept, such as `url()`, is dropped. */
export function readColor(value: Json | undefined, parse: ColorParser): string | undefined {
  const parsed = typeof value === 'string' && value.length < 64 ? parse(value) : null;
  return parsed?.opacity ? parsed.formatHex() : undefined;
}

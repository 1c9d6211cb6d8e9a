import type {JsonObject} from '../json';
import {messageOf} from '../problem';
import {describeSlip, repairable, type RepairToken, type Slip} from './slip';
import type {TextWindow} from './text-window';

/** Two offsets in a stream. */
export type Span = readonly [start: number, end: number];

/** Parses the object that some spans and a suffix make up, or gives the cause and line of its fault. */
export function parseSpans(
  window: TextWindow,
  spans: readonly Span[],
  slips: readonly Slip[],
  suffix: string,
  repairToken?: RepairToken,
): {value: JsonObject} | {cause: string; line?: number} {
  const fault = slips.find(({kind}) => !repairToken || !(kind in repairable));
  if (fault) return {cause: describeSlip(fault), line: fault.line};

  // A comma is known to trail only after the comments that follow it.
  const inOrder = [...slips].sort((a, b) => a.start - b.start);
  let json = '';
  let line: number | undefined;
  try {
    for (const [start, end] of spans) {
      const text = window.slice(start, end);
      let done = start;
      for (const slip of inOrder) {
        // One string can have several slips.
        if (slip.start < done || slip.start >= end) continue;
        line = slip.line;
        json += text.slice(done - start, slip.start - start);
        json += repairToken!(text.slice(slip.start - start, slip.end - start), slip.kind);
        done = slip.end;
      }
      json += text.slice(done - start);
    }
    return {value: JSON.parse(json + suffix) as JsonObject};
  } catch (error) {
    return {cause: messageOf(error), line};
  }
}

import type {Stream} from '../stream/read-stream';
import {stringOrBracket} from './locate';

/** Something wrong with the text itself, before any message is validated. */
export interface TextFault {
  readonly line: number;
  readonly cause: string;
  readonly isRepaired?: boolean;
}

const messageKey =
  /"((create|delete)Surface|update(Components|DataModel)|(surface|dataModel)Update|beginRendering)"\s*:/;

/** What the parser skipped or repaired, and the JSON that it took for prose. */
export function findTextFaults({text, parts}: Stream): TextFault[] {
  const lines = text.split('\n');
  const statements = new Set(lines.map(line => /^\s*([^\s=]+)\s*=/.exec(line)?.[1]));
  const faults: TextFault[] = [];
  let lastFault = 0;
  for (const [index, part] of parts.entries()) {
    if (part.type === 'prose') {
      const isRest = parts[index - 1]?.type === 'message' && /^\s*[}\]]/.test(part.text);
      const offset = isRest ? part.text.length : part.text.search(messageKey);
      if (offset < 0) continue;
      const line = part.lastLine - part.text.slice(offset).trimEnd().split('\n').length + 1;
      faults.push({line, cause: 'This JSON was read as prose. Check the brackets before it.'});
    } else if (part.type !== 'message') {
      const {line, cause} = part;
      // An Express statement that failed has its own error.
      if (statements.has(/^No component "(.*)" is defined/.exec(cause)?.[1] ?? '')) continue;
      const isRepaired = part.type === 'repair';
      // A bracket that is missing or extra breaks the JSON only where the enclosing value ends.
      const mayBeBracket = /JSON: unexpected|was cut off\.$/.test(cause);
      const odd = mayBeBracket ? findOddIndent(lines, lastFault, line) : undefined;
      const hint = `A bracket seems to be missing or extra just before this line. The JSON breaks on line ${line}.`;
      faults.push(odd ? {line: odd, cause: hint} : {line, cause, isRepaired});
      if (mayBeBracket) lastFault = line;
    }
  }
  return faults;
}

/** The first line whose indentation is at odds with the brackets that are open there. */
function findOddIndent(
  lines: readonly string[],
  after: number,
  before: number,
): number | undefined {
  const open: number[] = [];
  let isIndented = false;
  for (let index = after; index < Math.min(before - 1, lines.length); index++) {
    const line = lines[index];
    const indent = line.search(/\S/);
    const outer = open.at(-1);
    if (isIndented && indent >= 0 && outer !== undefined) {
      if ('}]'.includes(line[indent]) ? indent !== outer : indent <= outer) return index + 1;
    }
    isIndented ||= outer !== undefined && indent > outer;
    for (const [token] of line.matchAll(stringOrBracket)) {
      if ('{['.includes(token)) open.push(indent);
      else if ('}]'.includes(token)) open.pop();
    }
  }
  return undefined;
}

import {ModelOutputParser, type ExpressReader} from 'a2ui-renderer/protocol';
import {randomId} from './engine';

/** Options of the transports that can read a model's text. */
export interface A2uiModelTextOptions {
  /** Renders the `<a2ui>` blocks in the agent's text: pass `expressReader(catalog)`. */
  readonly express?: ExpressReader;
}

/** A parser for one turn. A block that names no surface must not run into that of an earlier one. */
export function turnParser(maxCharacters?: number, express?: ExpressReader): ModelOutputParser {
  return new ModelOutputParser({
    maxCharacters,
    express: express && (emit => express(emit, randomId())),
  });
}

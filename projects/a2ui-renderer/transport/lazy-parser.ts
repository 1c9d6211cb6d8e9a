import type {ExpressReader, ModelOutputOptions, ModelOutputParser} from 'a2ui-renderer/protocol';
import type {A2uiChannel} from './channel';
import {randomId, type OutputReader} from './engine';
import {whenLoaded} from './transport-error';

/** Options of the transports that can read a model's text. */
export interface A2uiModelTextOptions {
  /** Renders the `<a2ui>` blocks in the agent's text: pass `expressReader(catalog)`. */
  readonly express?: ExpressReader;
}

/** Takes text in pieces, and gives what they complete. */
export type Parser = Pick<ModelOutputParser, 'write' | 'end'>;

/** Makes a parser for one turn, or one part of it. */
export type CreateParser = (options: ModelOutputOptions) => Parser;

/**
 * Loads what reads and repairs a model's text, which most agents never send. A transport that
 * holds `OutputReader` already passes it, and so loads only the repairs.
 */
export async function loadParser(
  {labels, maxMessageLength: maxCharacters}: A2uiChannel,
  held?: typeof OutputReader,
): Promise<CreateParser> {
  const copies = Promise.all([
    held ?? import('./output-reader.generated').then(copy => copy.OutputReader),
    import('./repair-token.generated'),
  ]);
  const [Reader, {repairToken}] = await whenLoaded(copies, labels);
  return ({express, jsonOnly}) => {
    // A block that names no surface must not run into that of an earlier turn.
    const blocks: ExpressReader | undefined = express && (emit => express(emit, randomId()));
    return new Reader({maxCharacters, jsonOnly, express: blocks}, repairToken);
  };
}

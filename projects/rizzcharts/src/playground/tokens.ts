import {computed, inject, Injectable, resource} from '@angular/core';
import {Player} from './player';
import {toExpress, toJson} from './stream/convert';

/** No model writes more in one answer, and counting it would hold up typing. */
const mostCharacters = 250_000;

/** The tokens of the stream on show. Both members are undefined until the tokenizer has loaded. */
@Injectable()
export class Tokens {
  private readonly stream = inject(Player).stream;
  private readonly tokenizer = resource({loader: () => import('./stream/tokenize')});

  /** The stream as a model would write it. */
  readonly pieces = computed(() => {
    const {text} = this.stream();
    if (!this.tokenizer.hasValue() || text.length > mostCharacters) return undefined;
    return this.tokenizer.value().splitTokens(text);
  });

  /** How many it would take in each format without white space, which is the fair comparison. */
  readonly compact = computed(() => {
    const stream = this.stream();
    const isWhole = stream.messages.length && !stream.parts.some(part => part.type === 'error');
    if (!isWhole || !this.pieces()) return undefined;
    const {countTokens} = this.tokenizer.value()!;
    const json = countTokens(toJson(stream, 0));
    try {
      return {json, express: countTokens(toExpress(stream, 0))};
    } catch {
      // Converting it says why Express cannot write it.
      return {json};
    }
  });
}

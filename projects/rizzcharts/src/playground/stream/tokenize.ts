// The vocabulary is a megabyte, so import this file lazily.
import {decodeGenerator, encode} from 'gpt-tokenizer/encoding/cl100k_base';

/** The time to encode one word grows with the square of its length. */
const endlessWord = /(\p{L}{200}|\s{200}|[^\s\p{L}\p{N}]{200})/u;

function encodeText(text: string): number[] {
  return text.split(endlessWord).flatMap(piece => encode(piece, {disallowedSpecial: new Set()}));
}

/** How many tokens a text takes in cl100k. */
export function countTokens(text: string): number {
  return encodeText(text).length;
}

/** A text as a model writes it. A token that ends within a character adds nothing yet. */
export function splitTokens(text: string): string[] {
  const pieces: string[] = [];
  function* tokens(): Generator<number> {
    for (const token of encodeText(text)) {
      pieces.push('');
      yield token;
    }
  }
  for (const piece of decodeGenerator(tokens())) pieces[pieces.length - 1] += piece;
  return pieces;
}

import type {Evidence, Refusal} from './preview';

/** A file or a request that is refused, worded for the person who imports. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly refusal: Refusal;

  constructor(code: Refusal['code'], message: string, evidence: Evidence = {}) {
    super(message);
    this.refusal = {code, message, ...evidence};
  }
}

/** Text from the file, made short and safe to print in a terminal. */
export function quote(text = ''): string {
  const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, ' ')}"`;
}

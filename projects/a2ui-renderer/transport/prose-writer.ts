import type {Parser} from './lazy-parser';
import {emitParsed, type A2uiOutput} from './output';

/** Puts out the prose of one turn, with a blank line between its paragraphs. */
export class A2uiProseWriter {
  private paragraph: unknown;

  /** With a `parser`, A2UI that is written in the text is taken out of it and rendered. */
  constructor(
    private readonly output: A2uiOutput,
    private readonly parser?: Parser,
  ) {}

  /** Adds text to the paragraph with that identity. */
  write(text: string, paragraph: unknown): void {
    if (!text) return;
    const spaced =
      this.paragraph === undefined || this.paragraph === paragraph ? text : `\n\n${text}`;
    this.paragraph = paragraph ?? null;
    if (this.parser) emitParsed(this.parser.write(spaced), this.output);
    else this.output.event({type: 'text', text: spaced});
  }

  /** Puts out what was held back. */
  end(): void {
    emitParsed(this.parser?.end() ?? [], this.output);
  }
}

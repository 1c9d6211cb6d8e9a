import {ModelOutputParser, type ModelOutputEvent} from 'a2ui-renderer/protocol';
import type {Reply} from './turn';

/** Passes a model's text on, without any A2UI that it wrote there and not in a tool call. */
export class Prose {
  /** The words that the user has had. */
  said = '';
  #parser = new ModelOutputParser();
  #strays: ModelOutputEvent[] = [];
  #gap = '';

  constructor(private readonly reply: Reply) {}

  /** Takes more of the text. */
  write(text: string): void {
    this.#pass(this.#parser.write(text));
  }

  /** Ends a step's text, and gives the A2UI that was in it. */
  endStep(): ModelOutputEvent[] {
    this.#pass(this.#parser.end());
    this.#parser = new ModelOutputParser();
    this.#gap = this.said ? '\n\n' : '';
    return this.#strays.splice(0);
  }

  #pass(events: readonly ModelOutputEvent[]): void {
    this.#strays.push(...events.filter(event => event.type !== 'prose'));
    const text = events.map(event => (event.type === 'prose' ? event.text : '')).join('');
    if (!text) return;
    this.reply.text(this.#gap + text);
    this.said += this.#gap + text;
    this.#gap = '';
  }
}

import {foldText} from 'a2ui-renderer/private';
import type {Option} from './option-choice';

/** Finds options by the words of their label, value and description. */
export class OptionFinder {
  private texts?: readonly string[];

  constructor(private readonly options: readonly Option[]) {}

  /** Those that have every word. One whose label is the query comes first, then those that start so. */
  find(query: string): readonly Option[] {
    const wanted = foldText(query);
    const words = wanted.split(/\s+/).filter(Boolean);
    if (!words.length) return this.options;
    this.texts ??= this.options.map(({label, key, description = ''}) =>
      foldText(`${label}\n${key}\n${description}`),
    );
    const ranks: Option[][] = [[], [], []];
    this.texts.forEach((text, index) => {
      if (!words.every(word => text.includes(word))) return;
      const rank = !text.startsWith(wanted) ? 2 : text[wanted.length] === '\n' ? 0 : 1;
      ranks[rank].push(this.options[index]);
    });
    return ranks.flat();
  }
}

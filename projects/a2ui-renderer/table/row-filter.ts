import {foldText, readText} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import type {ShownColumn} from './shown-columns';

/** Finds the rows that hold every word of a text. It reads a row once, until the row changes. */
export class RowFilter {
  private readonly words: RowTexts;
  private readonly figures: RowTexts;
  private last = {text: '', rows: [] as readonly JsonObject[], verdicts: [] as boolean[]};

  constructor(columns: readonly ShownColumn[]) {
    this.words = new RowTexts(columns.filter(column => !column.isNumeric));
    this.figures = new RowTexts(columns.filter(column => column.isNumeric));
  }

  /** For each row, whether it matches. */
  of(rows: readonly JsonObject[], text: string): readonly boolean[] {
    const terms = [...new Set(fold(text).split(/\s+/))].map(term => ({
      term,
      // Writing figures is slow, and most terms cannot be one.
      mayBeFigure: /\p{Nd}/u.test(term),
    }));
    const {last, words, figures} = this;
    const verdicts = rows.map((row, index) =>
      text === last.text && row === last.rows[index]
        ? last.verdicts[index]
        : terms.every(
            ({term, mayBeFigure}) =>
              words.of(row, index).includes(term) ||
              (mayBeFigure && figures.of(row, index).includes(term)),
          ),
    );
    this.last = {text, rows, verdicts};
    return verdicts;
  }
}

/** The text of some columns in each row, both as it shows and as it was sent. */
class RowTexts {
  private readonly rows: JsonObject[] = [];
  private readonly texts: string[] = [];
  private readonly readers: ((row: JsonObject) => string)[];

  constructor(columns: readonly ShownColumn[]) {
    this.readers = columns.map(({type, options, read, writeInFull}) => {
      if (type === 'text' || type === 'boolean' || options.length)
        return row => writeInFull(read(row));
      // Days and counts repeat.
      const known = new Map<Json, string>();
      return row => {
        const value = read(row);
        if (!known.has(value)) known.set(value, `${writeInFull(value)} ${readText(value) ?? ''}`);
        return known.get(value)!;
      };
    });
  }

  of(row: JsonObject, index: number): string {
    if (this.rows[index] !== row) {
      this.rows[index] = row;
      this.texts[index] = fold(this.readers.map(read => read(row)).join(' '));
    }
    return this.texts[index];
  }
}

/** Most cells are ASCII, and skip the slow part. Recomposing keeps 하 from matching 한. */
function fold(text: string): string {
  return /[^ -~]/.test(text) ? foldText(text).normalize('NFC') : text.toLowerCase();
}

/** About as many elements as the Markdown of one surface may become. Past that, it stays text. */
const maxPerSurface = 100_000;
/** And as many for all the Markdown in a document. */
const maxPerDocument = 400_000;
/** A text with no more signs than this is always drawn, and is not counted. */
const fewSigns = 16;

interface Estimate {
  readonly count: number;
  /** Of the widest line since the last blank one. */
  readonly columns: number;
}

const nothing: Estimate = {count: 0, columns: 0};
const taken = new WeakMap<object, number>();

/** Bounds the elements of many texts together: a template can repeat a short one in every row. */
export class ElementBudget {
  private size = 0;
  /** The whole lines of the last text, which need no counting again if it has only grown. */
  private lines = '';
  private inLines = nothing;

  /** `surface` is any object that the texts of one surface share. */
  constructor(
    private readonly surface: object,
    private readonly document: Document,
  ) {}

  /** Counts a text in place of the last one, and tells whether it fits. */
  take(text: string): boolean {
    this.release();
    if (!text.startsWith(this.lines)) [this.lines, this.inLines] = ['', nothing];
    const end = text.lastIndexOf('\n') + 1;
    if (end > this.lines.length)
      this.inLines = estimate(
        text.slice(this.lines.length, end - 1).replace(/\r$/, ''),
        this.inLines,
      );
    this.lines = text.slice(0, end);
    const size = estimate(text.slice(end), this.inLines).count;
    if (size <= fewSigns) return true;
    const fits = (owner: object, max: number): boolean => (taken.get(owner) ?? 0) + size <= max;
    if (!fits(this.surface, maxPerSurface) || !fits(this.document, maxPerDocument)) return false;
    this.add(size);
    return true;
  }

  release(): void {
    this.add(-this.size);
  }

  private add(size: number): void {
    this.size += size;
    for (const owner of [this.surface, this.document])
      taken.set(owner, (taken.get(owner) ?? 0) + size);
  }
}

/** Counts signs without parsing. A table fills short rows up, so each line counts as the widest. */
function estimate(text: string, {count, columns}: Estimate): Estimate {
  for (const line of text.split(/\r\n?|\n/)) {
    columns = /[^ \t]/.test(line) ? Math.max(columns, line.split('|').length) : 0;
    count += columns + (line.match(/[*_`~[<>+-]|\d[.)] /g)?.length ?? 0);
  }
  return {count, columns};
}

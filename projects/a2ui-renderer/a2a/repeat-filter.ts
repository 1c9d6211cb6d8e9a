/** The places in which an agent can put its reply. */
export type Place = 'status' | 'artifact' | 'result';

/** Recognises, within one turn, what an agent has already said in another place. */
export class RepeatFilter {
  private readonly counts = new Map<string, Record<Place, number>>();
  // Texts are kept without white space, which servers add and trim as they join pieces.
  private readonly wholeTexts = new Set<string>();
  private allText = '';
  private paragraph = {id: undefined as unknown, text: ''};
  /** The status messages since the last one that summed up those before it. */
  private run = {text: '', pieces: 0};

  /** Counts a message. The same one twice in the same place is meant twice. */
  isNewMessage(json: string, place: Place): boolean {
    const counts = this.counts.get(json) ?? {status: 0, artifact: 0, result: 0};
    this.counts.set(json, counts);
    const shown = Math.max(counts.status, counts.artifact, counts.result);
    return ++counts[place] > shown;
  }

  /** Notes text that was shown as part of a paragraph. */
  noteText(text: string, id: unknown): void {
    if (id !== this.paragraph.id) {
      this.wholeTexts.add(this.paragraph.text);
      this.paragraph = {id, text: ''};
    }
    const squeezed = squeeze(text);
    this.paragraph.text += squeezed;
    this.allText += squeezed;
  }

  /** Whether a whole text is other than a paragraph, a status message, or all that was shown. */
  isNewText(text: string): boolean {
    const key = squeeze(text);
    return !this.wholeTexts.has(key) && key !== this.paragraph.text && key !== this.allText;
  }

  /** Status messages may be tokens, which do repeat, and then the text that they add up to. */
  isNewStatusText(text: string): boolean {
    const {run} = this;
    const sumsUp = run.pieces > 1 && run.text === text;
    this.run = sumsUp ? {text: '', pieces: 0} : {text: run.text + text, pieces: run.pieces + 1};
    this.wholeTexts.add(squeeze(text));
    return !sumsUp;
  }
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

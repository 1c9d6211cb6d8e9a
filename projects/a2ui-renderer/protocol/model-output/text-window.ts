/** The recent part of a stream. Slicing a string that grows would copy all of it each time. */
export class TextWindow {
  private pieces: string[] = [];
  private length = 0;

  append(text: string): void {
    this.pieces.push(text);
    this.length += text.length;
  }

  /** The text between two offsets in the whole stream. */
  slice(start: number, end: number): string {
    const found: string[] = [];
    let offset = this.length;
    for (let index = this.pieces.length - 1; index >= 0 && offset > start; index--) {
      const piece = this.pieces[index];
      offset -= piece.length;
      if (offset < end) found.push(piece.slice(Math.max(0, start - offset), end - offset));
    }
    return found.reverse().join('');
  }

  /** Lets go of all but the latest piece. */
  forget(): void {
    this.pieces = this.pieces.slice(-1);
  }
}

/** Gathers tab-separated values as bytes, in half the time that joining texts would take. */
export class TsvBuffer {
  #bytes = Buffer.alloc(1 << 16);
  #end = 0;
  /** Where the unfinished line starts. */
  #start = 0;

  add(value: string | number | bigint = ''): void {
    const text = typeof value === 'string' ? value : `${value}`;
    const room = this.#end + 3 * text.length + 1;
    if (room > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * room);
    const bytes = this.#bytes;
    let end = this.#end;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127) {
        end = this.#end + bytes.write(text, this.#end);
        break;
      }
      bytes[end++] = code;
    }
    bytes[end] = 9;
    this.#end = end + 1;
  }

  /** Drops the values of a line that was left unfinished. */
  startLine(): void {
    this.#end = this.#start;
  }

  endLine(): void {
    this.#bytes[this.#end - 1] = 10;
    this.#start = this.#end;
  }

  /** Gives the finished lines, which the next line overwrites. */
  take(): Buffer {
    const lines = this.#bytes.subarray(0, this.#start);
    this.#start = 0;
    return lines;
  }
}

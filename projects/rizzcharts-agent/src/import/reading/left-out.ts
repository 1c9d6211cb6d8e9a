import {appendFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import Papa from 'papaparse';
import type {LeftOut, LeftOutRow, Reason} from '../preview';
import type {Stop} from './cells';

/** The CSV file that lists every row that the last reading in a folder left out. */
export function leftOutFile(folder: string): string {
  return join(folder, 'left-out.csv');
}

/** Lists the rows that are left out: all in a file, and the first of each kind for the preview. */
export class LeftOutLog {
  readonly #kinds = new Map<Reason, {count: number; rows: LeftOutRow[]}>();
  #unwritten: unknown[][] = [];

  constructor(private readonly path: string) {
    writeFileSync(path, '\ufeffline,reason,column,value\r\n');
  }

  add(line: number, {reason, column, value}: Stop): void {
    const kind = this.#kinds.get(reason) ?? {count: 0, rows: []};
    this.#kinds.set(reason, kind);
    if (kind.count++ < 100) kind.rows.push({line, reason, column, value});
    if (this.#unwritten.push([line, reason, column, value]) === 1000) this.#write();
  }

  finish(): LeftOut[] {
    if (this.#unwritten.length) this.#write();
    return [...this.#kinds].map(([reason, kind]) => ({reason, ...kind}));
  }

  #write(): void {
    appendFileSync(this.path, `${Papa.unparse(this.#unwritten, {escapeFormulae: true})}\r\n`);
    this.#unwritten = [];
  }
}

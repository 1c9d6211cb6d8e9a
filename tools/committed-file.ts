import {existsSync, readFileSync, writeFileSync} from 'node:fs';

/** Writes a generated file that git tracks. With `--check`, fails instead if it is out of date. */
export function keepCurrent(path: string, content: string, command: string): void {
  if (!process.argv.includes('--check')) return writeFileSync(path, content);
  if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === content) return;
  console.error(`${path} is out of date. Run "${command}", and review the change.`);
  process.exitCode = 1;
}

import {existsSync} from 'node:fs';

/** Adds `.env` from the working directory, then from beside the manifest. What is set stays. */
export function loadEnvFiles(): void {
  for (const file of ['.env', new URL('../.env', import.meta.url)]) {
    if (existsSync(file)) process.loadEnvFile(file);
  }
}

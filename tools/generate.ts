// Writes the `*.generated.ts` sources, which git ignores. Each file in `generate/` writes its own.
import {readdirSync} from 'node:fs';

const folder = new URL('generate/', import.meta.url);
for (const name of readdirSync(folder).sort()) await import(new URL(name, folder).href);

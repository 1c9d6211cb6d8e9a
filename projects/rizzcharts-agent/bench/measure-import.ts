import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {promisify} from 'node:util';
import type {ScratchDatabase} from '../src/data/test-support/databases';
import {writeSales} from './export-files';

const command = fileURLToPath(new URL('../dist/import.js', import.meta.url));

/** Makes a process print its own resource usage as it ends. */
const reportUsage =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** Imports a file with the built command, and prints the CPU time and memory of that process. */
export async function measureImportOf(scratch: ScratchDatabase, file: string): Promise<void> {
  const start = performance.now();
  const {stdout} = await promisify(execFile)(
    process.execPath,
    ['--import', reportUsage, command, file, '--replace'],
    {env: {...process.env, DATABASE_URL: scratch.url}},
  );
  const seconds = (performance.now() - start) / 1000;
  const usage = JSON.parse(stdout.slice(stdout.lastIndexOf('{'))) as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const [{rows}] = (await (await scratch.imports()).list()).imports;
  console.log(
    `  Import of ${rows.toLocaleString('en')} rows: ${seconds.toFixed(1)} s, ` +
      `${cpuSeconds.toFixed(1)} s of CPU, peak memory ${Math.round(usage.maxRSS / 1024)} MB`,
  );
}

/** Measures the import of a generated file of that many rows, and checks its total. */
export async function measureImport(scratch: ScratchDatabase, rows: number): Promise<void> {
  const file = join(scratch.folder, 'sales.csv');
  const cents = await writeSales(file, rows);
  await measureImportOf(scratch, file);
  const [{total}] = (await (await scratch.imports()).list()).imports;
  assert.equal(Math.round(100 * Number(total)), cents);
}

// `npm run import -- sales.csv`
import {resolve} from 'node:path';
import {openDatabase} from '../data/open-database';
import {loadEnvFiles} from '../env-files';
import {parseCommandLine, USAGE} from './command-line';
import {importSales, type ImportOptions, type ImportProgress} from './import-sales';
import {describeProgress, describeResult} from './report';

/** Prints each new step, and the same step once a second. */
function progressPrinter(): (progress: ImportProgress) => void {
  let last = {step: '', time: 0};
  return progress => {
    if (progress.step === last.step && Date.now() - last.time < 1000) return;
    last = {step: progress.step, time: Date.now()};
    console.error(describeProgress(progress));
  };
}

async function run(path: string, options: ImportOptions): Promise<string> {
  loadEnvFiles();
  const db = await openDatabase(process.env['DATABASE_URL']);
  try {
    // npm runs scripts in the package's folder, and says in INIT_CWD where it was called.
    const file = resolve(process.env['INIT_CWD'] ?? '', path);
    return describeResult(await importSales(db, file, {...options, onProgress: progressPrinter()}));
  } finally {
    await db.destroy();
  }
}

try {
  const command = parseCommandLine(process.argv.slice(2));
  console.log(command ? await run(command.path, command.options) : USAGE);
} catch (error) {
  const {message, code} = error as NodeJS.ErrnoException;
  console.error(`${message || code}\nNothing was imported.`);
  process.exitCode = 1;
}

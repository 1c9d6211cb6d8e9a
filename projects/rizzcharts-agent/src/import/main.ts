// `npm run import -- sales.csv`
import {rmSync} from 'node:fs';
import {mkdtemp} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {basename, join, resolve} from 'node:path';
import {openDatabase} from '../data/open-database';
import {loadEnvFiles} from '../env-files';
import {parseCommandLine, rolesFor, usage, type Command} from './command-line';
import {openTable} from './file/table';
import {Imports} from './imports';
import type {ImportProgress} from './preview';
import {buildSales, previewSales} from './read-sales';
import {describePreview, describeProgress, describeQuestions, describeStored} from './report';

/** Prints each new step, and the same step once a second. */
function progressPrinter(): (progress: ImportProgress) => void {
  let last = {step: '', time: 0};
  return progress => {
    if (progress.step === last.step && Date.now() - last.time < 1000) return;
    last = {step: progress.step, time: Date.now()};
    console.error(describeProgress(progress));
  };
}

async function run(command: Command, imports: Imports): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rizzcharts-import-'));
  process.on('exit', () => rmSync(folder, {recursive: true, force: true}));
  process.on('SIGINT', () => process.exit(130));
  // npm runs scripts in the package's folder, and says in INIT_CWD where it was called.
  const file = resolve(process.env['INIT_CWD'] ?? '', command.path);
  let {choices} = command;
  if (command.columns.length) {
    const {columns} = await openTable({file, folder, choices});
    choices = {
      ...choices,
      roles: rolesFor(
        command,
        columns.map(({name}) => name),
      ),
    };
  }
  const job = {file, folder, choices, earlier: await imports.earlier(folder)};
  if (command.preview) {
    const preview = await previewSales(job, progressPrinter());
    return `${describePreview(preview)}\n${describeQuestions(preview)}`.trim();
  }
  const {preview, built} = await buildSales(job, progressPrinter());
  if (!built) {
    // Figures that rest on an open question would mislead.
    const certain = describePreview({...preview, days: undefined, notices: []});
    throw new Error(`${certain}\n${describeQuestions(preview)}`);
  }
  await imports.store(built, {name: basename(file)});
  return `${describePreview(preview)}\n${describeStored(preview)}`;
}

try {
  const command = parseCommandLine(process.argv.slice(2));
  if (command) {
    loadEnvFiles();
    const db = await openDatabase(process.env['DATABASE_URL']);
    console.log(await run(command, new Imports(db)).finally(() => db.destroy()));
  } else {
    console.log(usage);
  }
} catch (error) {
  const {message, code} = error as NodeJS.ErrnoException;
  console.error(`${message || code}\nNothing was imported.`);
  process.exitCode = 1;
}

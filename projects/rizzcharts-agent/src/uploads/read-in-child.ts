import {fork} from 'node:child_process';
import {createRequire} from 'node:module';
import {extname} from 'node:path';
import {pathToFileURL} from 'node:url';
import type {ImportProgress, Refusal} from '../import/preview';
import type {buildSales, ImportJob} from '../import/read-sales';
import {Refused} from './refused';

/** A file to preview or, with `build`, to turn into a version that can be stored. */
export interface ReaderTask {
  readonly job: ImportJob;
  readonly build: boolean;
}

/** A preview, with the version if one was built. */
export type Read = Awaited<ReturnType<typeof buildSales>>;

/** What the child sends. All but progress ends its work. */
export type ReaderMessage =
  | {readonly progress: ImportProgress}
  | {readonly read: Read}
  | {readonly refusal: Refusal}
  | {readonly fault: string};

/** `.ts` when the agent runs from its sources, and `.js` once it is built. */
const extension = extname(import.meta.url);

/**
 * Reads a file in a process of its own, so that it can neither stall nor crash the agent, and can
 * be ended at any point. It settles once that process is gone.
 */
export function readInChild(
  task: ReaderTask,
  onProgress: (progress: ImportProgress) => void,
  signal: AbortSignal,
): Promise<Read> {
  signal.throwIfAborted();
  const child = fork(new URL(`reader-process${extension}`, import.meta.url), {
    execArgv: extension === '.ts' ? ['--import', typeScriptLoader()] : [],
    signal,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve, reject) => {
    let last: Exclude<ReaderMessage, {progress: unknown}> | undefined;
    child
      .on('message', (message: ReaderMessage) => {
        if ('progress' in message) return onProgress(message.progress);
        last = message;
        child.kill('SIGKILL');
      })
      .on('error', error => (last ??= {fault: error.message}))
      .on('close', (code, killedBy) => {
        if (!last) reject(new Error(`The process that reads files ended: ${killedBy ?? code}`));
        else if ('read' in last) resolve(last.read);
        else reject('refusal' in last ? new Refused(last.refusal) : new Error(last.fault));
      })
      .send?.(task);
  });
}

function typeScriptLoader(): string {
  return pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
}

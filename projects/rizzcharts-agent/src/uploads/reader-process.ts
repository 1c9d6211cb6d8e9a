// The child process that reads one file for `readInChild`.
import {ImportError} from '../import/import-error';
import type {ImportProgress} from '../import/preview';
import {buildSales, previewSales} from '../import/read-sales';
import type {ReaderMessage, ReaderTask} from './read-in-child';

const send = (message: ReaderMessage): unknown => process.send!(message);
const onProgress = (progress: ImportProgress): unknown => send({progress});

// An orderly exit would wait for DuckDB's threads to finish a query that nobody wants.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.once('message', async ({build, job}: ReaderTask) => {
  try {
    send({
      read: build
        ? await buildSales(job, onProgress)
        : {preview: await previewSales(job, onProgress)},
    });
  } catch (error) {
    send(error instanceof ImportError ? {refusal: error.refusal} : {fault: String(error)});
  }
});

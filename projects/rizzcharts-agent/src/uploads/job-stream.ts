import type {Response} from 'express';
import type {Log} from '../log';
import type {JobEvent, Outcome, Progress} from './messages';
import {problemOf} from './refused';

/** Well within the time for which a proxy keeps a silent connection. */
const signOfLifeMs = 10_000;

/** Aborts when the caller goes away. That is how a job is canceled, on whichever replica it runs. */
export function whileConnected(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.closed) controller.abort();
  response.on('close', () => controller.abort());
  return controller.signal;
}

/** Answers with a job's progress and its end, as server-sent events. */
export async function streamJob(
  response: Response,
  log: Log,
  run: (onProgress: (progress: Progress) => void) => Promise<Outcome>,
): Promise<void> {
  const send = (event: JobEvent): unknown => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.set({'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no'}).flushHeaders();
  const timer = setInterval(() => response.write(':\n\n'), signOfLifeMs);
  try {
    send({outcome: await run(progress => send({progress}))});
  } catch (error) {
    const problem = problemOf(error);
    if (!problem && !response.closed) log('import_failed', {error});
    send({problem: problem ?? {code: 'failed', message: 'Something went wrong in the agent.'}});
  } finally {
    clearInterval(timer);
    response.end();
  }
}

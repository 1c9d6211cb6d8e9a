import express, {
  Router,
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import {pipeline} from 'node:stream/promises';
import {z} from 'zod';
import {suggestedQuestions} from '../analyst/read-question';
import type {Config} from '../config';
import type {SalesSource} from '../dataset/sales-source';
import {choicesSchema} from '../import/choices-schema';
import type {Log} from '../log';
import {callerOf} from '../server/admit';
import {streamJob, whileConnected} from './job-stream';
import type {DataStatus, Problem} from './messages';
import {problemOf, Refused} from './refused';
import type {Job, Uploads} from './uploads';

/** What the routes for data lead to. */
export interface DataParts {
  readonly config: Config;
  readonly uploads: Uploads;
  readonly sales: SalesSource;
  readonly log: Log;
}

// An upload's key is in the body, since addresses get logged.
const jobBody = z.object({upload: z.string(), choices: choicesSchema.default({})});
const importBody = z.object({
  name: z
    .string()
    .max(255)
    .regex(/^\P{Cc}+$/u, 'Give the name of the file'),
});
const generatedBody = z.object({generated: z.boolean()});

const statuses: Partial<Record<Problem['code'], number>> = {
  forbidden: 403,
  changed: 409,
  expired: 410,
  too_large: 413,
};

/** Tells known callers which sales are in use, and lets the editors among them change that. */
export function dataRoutes({config, uploads, sales, log}: DataParts): Router {
  const {imports, store} = uploads;
  const mayChange = (request: Request): boolean =>
    !config.tokens.size || config.dataEditors.includes(callerOf(request));

  const editorsOnly: RequestHandler = (request, _response, next) => {
    if (mayChange(request)) return next();
    throw new Refused({code: 'forbidden', message: 'Only the DATA_EDITORS may change data.'});
  };

  const jobOf = async (request: Request, response: Response): Promise<Job> => {
    const {upload, choices} = jobBody.parse(request.body);
    const signal = whileConnected(response);
    return {upload: await store.find(callerOf(request), upload), choices, signal};
  };

  const answerError: ErrorRequestHandler = (error, _request, response, next) => {
    const problem = problemOf(error);
    if (problem) {
      response.status(statuses[problem.code] ?? 422).json({error: problem.message, problem});
    } else if (error instanceof z.ZodError) {
      response.status(400).json({error: z.prettifyError(error)});
    } else if (!response.closed) {
      next(error);
    }
  };

  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/', async (request, response) => {
      const version = (await uploads.versions.currentId()) ?? 'generated';
      const {dataset} = await sales.current();
      response.json({
        version,
        generated: dataset.generated,
        rows: dataset.rows,
        days: dataset.days,
        mayChange: mayChange(request),
        maxUploadBytes: config.maxUploadBytes,
        suggestions: {en: suggestedQuestions(dataset, 'en'), ja: suggestedQuestions(dataset, 'ja')},
      } satisfies DataStatus);
    })
    .get('/imports', async (_request, response) => void response.json(await imports.list()))
    .use(editorsOnly)
    .post('/uploads', async (request, response) => {
      const content = contentOf(request, config.maxUploadBytes);
      response.status(201).json({upload: await store.add(callerOf(request), content)});
    })
    .use(express.json({limit: config.maxBodyBytes}))
    .post('/discard', async (request, response) => {
      await uploads.discard((await jobOf(request, response)).upload);
      response.status(204).end();
    })
    .post('/preview', async (request, response) => {
      const job = await jobOf(request, response);
      await streamJob(response, log, onProgress => uploads.preview({...job, onProgress}));
    })
    .post('/left-out', async (request, response) => {
      const file = await uploads.leftOut(await jobOf(request, response));
      await pipeline(file.createReadStream(), response.attachment('left-out.csv'));
    })
    .post('/imports', async (request, response) => {
      const {name} = importBody.parse(request.body);
      const job = await jobOf(request, response);
      const by = config.tokens.size ? callerOf(request) : undefined;
      await streamJob(response, log, async onProgress => {
        const outcome = await uploads.import({...job, onProgress}, {name, by});
        if (outcome.record) log('imported', {caller: by, id: outcome.record.id});
        return outcome;
      });
    })
    .delete('/imports/:id', async (request, response) => {
      const {id} = request.params;
      await imports.undo(id);
      log('import_undone', {caller: callerOf(request), id});
      response.status(204).end();
    })
    .put('/generated', async (request, response) => {
      const {generated} = generatedBody.parse(request.body);
      await imports.useGenerated(generated);
      log('sales_switched', {caller: callerOf(request), generated});
      response.status(204).end();
    })
    .use(answerError);
}

/** A request's bytes. One that announces too many is refused before any is read. */
function contentOf(request: Request, mostBytes: number): AsyncIterable<Buffer> {
  const check = (bytes: number): void => {
    if (bytes <= mostBytes) return;
    const message = `The file is over the limit of ${mostBytes} bytes.`;
    throw new Refused({code: 'too_large', value: String(mostBytes), message});
  };
  check(Number(request.headers['content-length'] ?? 0));
  return (async function* () {
    let bytes = 0;
    // The connection has to outlive a refusal, to carry it.
    for await (const chunk of request.iterator({destroyOnReturn: false})) {
      check((bytes += chunk.length));
      yield chunk;
    }
  })();
}

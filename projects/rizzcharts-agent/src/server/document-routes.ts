import compression from 'compression';
import express, {Router, type Request} from 'express';
import {z} from 'zod';
import type {Config} from '../config';
import {throwDatabaseFailure} from '../data/database-failure';
import type {DocumentKey, DocumentStore} from '../data/document-store';
import {admit, callerOf} from './admit';
import type {Callers} from './callers';

const maxDocumentBytes = 64 * 2 ** 20;
/** A question takes several saves, and a browser's first visit brings all that it holds. */
const savesPerQuestion = 10;

const name = z.string().regex(/^[^\p{C}]{0,200}$/u, 'Give at most 200 printable characters.');
const change = z.object({
  version: name.optional(),
  value: z.unknown().refine(value => value !== undefined, 'Give a value.'),
  summary: z.unknown().optional(),
  contextId: name.optional(),
});

/** Lets each caller's dashboard keep its conversations and its board. */
export function documentRoutes(documents: DocumentStore, callers: Callers, config: Config): Router {
  const keyOf = (request: Request): DocumentKey => ({
    caller: callerOf(request),
    key: check(name, request.params['key']),
  });

  return Router()
    .use(admit(callers, config.requestsPerMinute * savesPerQuestion), compression())
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/', async (request, response) => {
      response.json(await documents.list(callerOf(request)).catch(throwDatabaseFailure));
    })
    .get('/:key', async (request, response) => {
      response.json((await documents.read(keyOf(request)).catch(throwDatabaseFailure)) ?? null);
    })
    .put('/:key', express.json({limit: maxDocumentBytes}), async (request, response) => {
      const writing = documents.write(keyOf(request), check(change, request.body));
      response.json({version: (await writing.catch(throwDatabaseFailure)) ?? null});
    })
    .delete('/:key', async (request, response) => {
      await documents.remove(keyOf(request)).catch(throwDatabaseFailure);
      response.json(null);
    });
}

function check<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw Object.assign(new Error(z.prettifyError(result.error)), {status: 400});
}

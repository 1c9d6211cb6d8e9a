import type {A2ARequestHandler} from '@a2a-js/sdk/server';
import express, {type ErrorRequestHandler, type Express} from 'express';
import type {Config} from '../config';
import type {Database} from '../data';
import {DatabaseFailure} from '../data/database-failure';
import {DocumentStore} from '../data/document-store';
import {healthCheck} from '../data/health';
import {SessionStore} from '../data/session-store';
import type {Log} from '../log';
import {dataRoutes, type DataParts} from '../uploads/data-routes';
import {a2aRoutes} from './a2a-routes';
import {admit} from './admit';
import {Callers} from './callers';
import {dashboard} from './dashboard';
import {documentRoutes} from './document-routes';
import {originGuard} from './origin-guard';
import {pagePolicy} from './page-policy';

/** What the HTTP routes lead to. */
export interface AppParts extends DataParts {
  readonly config: Config;
  readonly requestHandler: A2ARequestHandler;
  readonly db: Database;
  readonly log: Log;
}

/** Puts all routes and guards together. */
export function createApp({config, requestHandler, db, log, ...parts}: AppParts): Express {
  const callers = new Callers(config.tokens, new SessionStore(db));
  const isHealthy = healthCheck(db);
  const documents = documentRoutes(new DocumentStore(db), callers, config);
  const data = dataRoutes({config, log, ...parts});
  const a2a = a2aRoutes(requestHandler, callers, config);
  const app = express().use(pagePolicy(config));

  // Before the guard, since a load balancer asks by address.
  app.get(['/health', '/agent/health'], async (_request, response) => {
    const healthy = await isHealthy();
    response.status(healthy ? 200 : 503).json({status: healthy ? 'ok' : 'unavailable'});
  });
  app.use(originGuard(config)).use('/agent', a2a).use(a2a);
  app.use(['/documents', '/agent/documents'], documents);
  app.use('/agent/data', admit(callers, config.requestsPerMinute), data);
  if (config.dashboardDir) app.use(dashboard(config.dashboardDir, callers, config, log));

  const answerError: ErrorRequestHandler = (error, request, response, next) => {
    if (response.headersSent) return next(error);
    if (error.type === 'entity.parse.failed') {
      response
        .status(400)
        .json({jsonrpc: '2.0', id: null, error: {code: -32700, message: 'The body is not JSON.'}});
    } else if (error.type === 'entity.too.large') {
      response.status(413).json({error: `The body is over the limit of ${error.limit} bytes.`});
    } else if (error instanceof DatabaseFailure) {
      log('request_failed', {error: error.cause});
      const isPerson = request.accepts('json', 'html') === 'html';
      response
        .status(503)
        .type(isPerson ? 'text' : 'json')
        .send(isPerson ? error.message : {error: error.message});
    } else if (error.status < 500) {
      response.status(error.status).json({error: error.message});
    } else {
      log('request_failed', {error});
      response.status(500).json({error: 'Something went wrong in the agent.'});
    }
  };
  return app
    .use((_request, response) => void response.status(404).json({error: 'Not found.'}))
    .use(answerError);
}

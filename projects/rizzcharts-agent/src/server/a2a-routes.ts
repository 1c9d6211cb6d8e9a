import {AGENT_CARD_PATH, type AgentCard} from '@a2a-js/sdk';
import {
  defaultServerCallContextBuilder,
  type A2ARequestHandler,
  type ServerCallContextBuilder,
} from '@a2a-js/sdk/server';
import {agentCardHandler, jsonRpcHandler} from '@a2a-js/sdk/server/express';
import express, {Router, type RequestHandler} from 'express';
import type {Config} from '../config';
import {admit, callerOf} from './admit';
import {agentCard} from './agent-card';
import type {Callers} from './callers';
import {chooseExtension} from './negotiation';
import {originOf} from './origin-guard';

const legacyCompat = {enabled: true};
const signOfLifeMs = 5000;

/** Writes comments into a stream, so that clients and proxies can tell a slow answer from none. */
const signsOfLife: RequestHandler = (_request, response, next) => {
  const timer = setInterval(() => {
    const isStream =
      response.headersSent && /event-stream/.test(response.get('Content-Type') ?? '');
    if (isStream && !response.writableEnded) response.write(':\n');
  }, signOfLifeMs);
  response.on('close', () => clearInterval(timer));
  next();
};

/** Serves the agent card to anyone, and JSON-RPC for A2A 1.0 and 0.3 to known callers. */
export function a2aRoutes(
  requestHandler: A2ARequestHandler,
  callers: Callers,
  config: Config,
): Router {
  const card: RequestHandler = (request, response, next) => {
    const agentCardProvider = async (): Promise<AgentCard> =>
      agentCard(
        originOf(request, config) + (request.originalUrl.startsWith('/agent/') ? '/agent' : '/'),
        config,
      );
    agentCardHandler({agentCardProvider, legacyCompat, cache: {maxAge: 0}})(
      request,
      response,
      next,
    );
  };

  // Without a version the SDK assumes 0.3, but only 1.0 starts a method's name with a capital.
  const implyVersion: RequestHandler = (request, _response, next) => {
    if (/^[A-Z]/.test(request.body?.method)) request.headers['a2a-version'] ??= '1.0';
    next();
  };

  // Here and not in the executor: a stream's headers are gone by the time that runs.
  const contextBuilder: ServerCallContextBuilder = options => {
    const legacyHeader = String(options.headers['x-a2a-extensions'] ?? '').split(/\s*,\s*/);
    const extensions = [...(options.extensions ?? []), ...legacyHeader];
    const context = defaultServerCallContextBuilder({...options, extensions});
    const extension = chooseExtension(extensions);
    if (extension) context.addActivatedExtension(extension.uri);
    return context;
  };

  return Router()
    .use([`/${AGENT_CARD_PATH}`, '/.well-known/agent.json'], card)
    .post(
      '/',
      admit(callers, config.requestsPerMinute),
      express.json({limit: config.maxBodyBytes}),
      implyVersion,
      signsOfLife,
      jsonRpcHandler({
        requestHandler,
        legacyCompat,
        contextBuilder,
        userBuilder: async request => ({isAuthenticated: true, userName: callerOf(request)}),
      }),
    );
}

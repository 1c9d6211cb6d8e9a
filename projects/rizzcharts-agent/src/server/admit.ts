import type {Request, RequestHandler} from 'express';
import {rateLimit} from 'express-rate-limit';
import type {Callers} from './callers';

/** The caller whom `admit` has let in. */
export function callerOf(request: Request): string {
  return request.res!.locals['caller'];
}

/** Lets in known callers, each for so many requests a minute. */
export function admit(callers: Callers, requestsPerMinute: number): RequestHandler[] {
  const authenticate: RequestHandler = async (request, response, next) => {
    response.locals['caller'] = await callers.identify(request);
    if (callerOf(request)) return next();
    response
      .status(401)
      .set('WWW-Authenticate', 'Bearer')
      .json({error: 'Send a bearer token, or sign in again.'});
  };
  return [
    authenticate,
    rateLimit({
      limit: requestsPerMinute,
      keyGenerator: callerOf,
      standardHeaders: true,
      legacyHeaders: false,
      message: {error: `The limit is ${requestsPerMinute} requests a minute.`},
    }),
  ];
}

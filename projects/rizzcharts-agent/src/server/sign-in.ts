import express, {Router, type ErrorRequestHandler, type Request} from 'express';
import type {Config} from '../config';
import {DatabaseFailure} from '../data/database-failure';
import type {Log} from '../log';
import {cookieOf, sessionCookie, type Callers} from './callers';
import {originOf} from './origin-guard';
import {sendSignInPage} from './sign-in-page';

/** The address of the sign-in page that leads on to the page that a request asked for. */
export function signInUrlFor({originalUrl}: Request): string {
  return originalUrl === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({next: originalUrl})}`;
}

/** Trades a token for a session, on a page that needs no script, so the bundle never sees a token. */
export function signIn(callers: Callers, config: Config, log: Log): Router {
  const explain: ErrorRequestHandler = (error, request, response, next) => {
    if (!(error instanceof DatabaseFailure)) return next(error);
    log('request_failed', {error: error.cause});
    const news = request.path === '/sign-out' ? 'notEnded' : 'unavailable';
    sendSignInPage(request, response.status(503), news);
  };

  return Router()
    .get('/sign-in', async (request, response) => {
      const hasEnded =
        'user' in request.query || (cookieOf(request) && !(await callers.identify(request)));
      sendSignInPage(request, response, hasEnded ? 'ended' : undefined);
    })
    .post('/sign-in', express.urlencoded({limit: '4kb'}), async (request, response) => {
      const caller = callers.ownerOf(String(request.body?.token).trim());
      if (!caller) return sendSignInPage(request, response.status(401), 'refused');
      const secure = (request.headers.origin ?? originOf(request, config)).startsWith('https:');
      await callers.endSession(request);
      await callers.startSession(caller, response, secure);
      response.redirect(303, destination(request, caller));
    })
    .post('/sign-out', async (request, response) => {
      response.clearCookie(sessionCookie);
      await callers.endSession(request);
      response.redirect(303, '/sign-in');
    })
    .use(explain);
}

/** `next`, if that is a page of this site, and not where another `user`'s session ended. */
function destination({query: {next, user}}: Request, caller: string): string {
  const isOwnPage = typeof next === 'string' && /^\/\w/.test(next);
  return isOwnPage && (user ?? caller) === caller ? next : '/';
}

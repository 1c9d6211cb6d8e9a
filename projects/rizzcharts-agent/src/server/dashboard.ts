import compression from 'compression';
import express, {Router} from 'express';
import {existsSync, readFileSync} from 'node:fs';
import {extname, join} from 'node:path';
import type {Config} from '../config';
import type {Log} from '../log';
import type {Callers} from './callers';
import {nonceOf} from './page-policy';
import {signIn, signInUrlFor} from './sign-in';

const hashedName = /-[A-Z0-9]{8}\.\w+$/;

/** Serves a built dashboard to the callers who may use the agent. */
export function dashboard(directory: string, callers: Callers, config: Config, log: Log): Router {
  const indexFile = join(directory, 'index.html');
  if (!existsSync(indexFile)) throw new Error(`DASHBOARD_DIR: ${indexFile} does not exist.`);
  const page = readFileSync(indexFile, 'utf8');

  const router = Router().use(compression());
  if (config.tokens.size) router.use(signIn(callers, config, log));
  return router
    .use(async (request, response, next) => {
      // The code holds no figures, and an open tab needs it to say that the database is down.
      if (hashedName.test(request.path)) return next();
      response.locals['caller'] = await callers.identify(request);
      if (response.locals['caller']) return next();
      if (isPage(request.path)) return response.redirect(signInUrlFor(request));
      response.status(401).json({error: 'Sign in at /sign-in.'});
    })
    .get('/config.json', (_request, response) => {
      const user: string = response.locals['caller'];
      response.set('Cache-Control', 'no-store');
      response.json({
        agent: {protocol: 'a2a', url: '/agent'},
        googleMaps: config.googleMaps,
        ...(config.tokens.size > 0 && {
          session: {user, signInUrl: '/sign-in', signOutUrl: '/sign-out'},
        }),
      });
    })
    .get('/{*path}', (request, response, next) => {
      if (!isPage(request.path)) return next();
      response.set('Cache-Control', 'no-store').send(withNonce(page, nonceOf(response)));
    })
    .use(
      express.static(directory, {
        index: false,
        setHeaders: (response, file) =>
          response.setHeader(
            'Cache-Control',
            hashedName.test(file) ? 'private, max-age=31536000, immutable' : 'no-cache',
          ),
      }),
    );
}

/** A missing script must be a 404 and not the page, so only paths without a file type are routes. */
function isPage(path: string): boolean {
  return !extname(path) || path === '/index.html';
}

function withNonce(page: string, nonce: string): string {
  return page
    .replace(/\s(?:ngCspNonce|nonce)="[^"]*"/gi, '')
    .replace(/<(script|style|link)\b/gi, `<$1 nonce="${nonce}"`)
    .replace(/<[a-z]+-[a-z-]+(?=[\s>])/, `$& ngCspNonce="${nonce}"`);
}

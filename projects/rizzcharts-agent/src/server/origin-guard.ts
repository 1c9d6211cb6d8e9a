import cors from 'cors';
import type {Request, RequestHandler} from 'express';
import type {Config} from '../config';
import {isLoopback} from './loopback';

/** The origin by which the caller reached this server. The guard has checked its host. */
export function originOf(request: Request, config: Config): string {
  return config.publicUrl?.origin ?? `http://${request.headers.host}`;
}

/**
 * Refuses a foreign Host, which is how DNS rebinding reaches a local server, and requests from
 * foreign pages. Pages that pass may call across origins, without cookies.
 */
export function originGuard(config: Config): RequestHandler[] {
  // A server that listens on the network without knowing its name has tokens to guard it.
  const answersToAnyName = !config.publicUrl && !isLoopback(config.host);

  const isOwnHost = (host: URL): boolean =>
    answersToAnyName || isLoopback(host.hostname) || host.hostname === config.publicUrl?.hostname;

  const isTrustedPage = (page: URL, host: URL): boolean =>
    page.host === host.host ||
    page.origin === config.publicUrl?.origin ||
    config.allowedOrigins.includes(page.origin) ||
    (isLoopback(page.hostname) && isLoopback(host.hostname));

  const guard: RequestHandler = (request, response, next) => {
    const {origin} = request.headers;
    const host = URL.parse(`http://${request.headers.host ?? ''}`);
    const page = URL.parse(origin ?? '');
    if (!host || !isOwnHost(host)) {
      response.status(403).json({error: 'This Host is not served. See PUBLIC_URL.'});
    } else if (origin !== undefined && !(page && isTrustedPage(page, host))) {
      response.status(403).json({error: 'This Origin is not allowed. See ALLOWED_ORIGINS.'});
    } else {
      next();
    }
  };
  const exposedHeaders = ['A2A-Extensions', 'X-A2A-Extensions', 'Retry-After'];
  return [guard, cors({origin: true, exposedHeaders, maxAge: 600})];
}

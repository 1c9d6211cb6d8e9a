import {parse as parseCookies} from 'cookie';
import type {Request, Response} from 'express';
import {SignJWT, jwtVerify} from 'jose';
import {createHash, timingSafeEqual} from 'node:crypto';
import {throwDatabaseFailure} from '../data/database-failure';
import type {SessionStore} from '../data/session-store';

/** The name of the cookie that holds a session. */
export const sessionCookie = 'rizzcharts_session';
const sessionMs = 7 * 24 * 3_600_000;

/** Tells who a request is from: by a bearer token, or by the session that a token was traded for. */
export class Callers {
  readonly #keys: ReadonlyMap<string, Buffer>;

  constructor(
    tokens: ReadonlyMap<string, string>,
    private readonly sessions: SessionStore,
  ) {
    this.#keys = new Map([...tokens].map(([name, token]) => [name, digest(token)]));
  }

  /** The caller's name, or `undefined` for a stranger. */
  async identify(request: Request): Promise<string | undefined> {
    if (!this.#keys.size) return 'local';
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token) return this.ownerOf(token);
    const session = await this.#sessionOf(request);
    if (!session) return undefined;
    // A tab names its user, since another may have signed in on this browser after it opened.
    const expected = request.get('RizzCharts-User');
    if (expected !== undefined && expected !== encodeURIComponent(session.caller)) return undefined;
    const isOpen = await this.sessions.isOpen(session.id).catch(throwDatabaseFailure);
    return isOpen ? session.caller : undefined;
  }

  /** The caller that a token belongs to. */
  ownerOf(token: string): string | undefined {
    const offered = digest(token);
    return [...this.#keys].find(([, key]) => timingSafeEqual(key, offered))?.[0];
  }

  /**
   * Gives a browser a session that scripts cannot read. The caller's own token signs it, so
   * withdrawing the token ends it.
   */
  async startSession(caller: string, response: Response, secure: boolean): Promise<void> {
    const expiresAt = Date.now() + sessionMs;
    const session = await new SignJWT()
      .setProtectedHeader({alg: 'HS256', kid: caller})
      .setJti(await this.sessions.start(expiresAt).catch(throwDatabaseFailure))
      .setExpirationTime(new Date(expiresAt))
      .sign(this.#keys.get(caller)!);
    response.cookie(sessionCookie, session, {
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: sessionMs,
    });
  }

  /** Ends a request's session, for every copy of its cookie. */
  async endSession(request: Request): Promise<void> {
    const session = await this.#sessionOf(request);
    if (session) await this.sessions.end(session.id).catch(throwDatabaseFailure);
  }

  async #sessionOf(request: Request): Promise<{caller: string; id: string} | undefined> {
    const keyOf = ({kid = ''}: {kid?: string}): Buffer => {
      const key = this.#keys.get(kid);
      if (!key) throw new Error('The session names no known caller.');
      return key;
    };
    const verified = await jwtVerify(cookieOf(request) ?? '', keyOf, {algorithms: ['HS256']}).catch(
      () => undefined,
    );
    const id = verified?.payload.jti;
    return id ? {caller: verified.protectedHeader.kid!, id} : undefined;
  }
}

/** A request's session cookie, whether or not it still holds. */
export function cookieOf(request: Request): string | undefined {
  return parseCookies(request.headers.cookie ?? '')[sessionCookie];
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

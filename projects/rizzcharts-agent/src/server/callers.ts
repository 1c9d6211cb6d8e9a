import {parse as parseCookies} from 'cookie';
import type {Request, Response} from 'express';
import {SignJWT, jwtVerify} from 'jose';
import {createHash, timingSafeEqual} from 'node:crypto';

const sessionCookie = 'rizzcharts_session';
const sessionMs = 7 * 24 * 3_600_000;

/** Tells who a request is from: by a bearer token, or by the session that a token was traded for. */
export class Callers {
  readonly #keys: ReadonlyMap<string, Buffer>;

  constructor(tokens: ReadonlyMap<string, string>) {
    this.#keys = new Map([...tokens].map(([name, token]) => [name, digest(token)]));
  }

  /** The caller's name, or `undefined` for a stranger. */
  async identify(request: Request): Promise<string | undefined> {
    if (!this.#keys.size) return 'local';
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token) return this.ownerOf(token);
    const session = parseCookies(request.headers.cookie ?? '')[sessionCookie];
    return session ? this.#ownerOfSession(session) : undefined;
  }

  /** The caller that a token belongs to. */
  ownerOf(token: string): string | undefined {
    const offered = digest(token);
    return [...this.#keys].find(([, key]) => timingSafeEqual(key, offered))?.[0];
  }

  /**
   * Gives a browser a session that scripts cannot read. The caller's own token signs it, so every
   * replica accepts it, and withdrawing the token ends it.
   */
  async startSession(caller: string, response: Response, secure: boolean): Promise<void> {
    const session = await new SignJWT()
      .setProtectedHeader({alg: 'HS256', kid: caller})
      .setExpirationTime(new Date(Date.now() + sessionMs))
      .sign(this.#keys.get(caller)!);
    response.cookie(sessionCookie, session, {
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: sessionMs,
    });
  }

  /** Makes a browser forget its session. */
  endSession(response: Response): void {
    response.clearCookie(sessionCookie);
  }

  async #ownerOfSession(session: string): Promise<string | undefined> {
    const keyOf = ({kid = ''}: {kid?: string}): Buffer => {
      const key = this.#keys.get(kid);
      if (!key) throw new Error('The session names no known caller.');
      return key;
    };
    const verified = await jwtVerify(session, keyOf, {algorithms: ['HS256']}).catch(
      () => undefined,
    );
    return verified?.protectedHeader.kid;
  }
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

import express, {Router, type Request, type Response} from 'express';
import type {Config} from '../config';
import {wordings, type Language} from '../wording/wording';
import type {Callers} from './callers';
import {originOf} from './origin-guard';
import {nonceOf} from './page-policy';

const styles = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { display: grid; place-items: center; min-height: 100dvh; margin: 0;
    background: light-dark(#f3f3fa, #111318); color: light-dark(#1a1b20, #e2e2e9); }
  form { display: grid; gap: 8px; box-sizing: border-box; width: min(400px, 100vw - 32px);
    padding: 32px; border-radius: 24px; background: light-dark(#fff, #1e1f25); }
  h1 { margin: 0; font-size: 1.5rem; font-weight: 500; }
  p { margin: 0 0 16px; color: light-dark(#44474e, #c4c6d0); }
  [role='alert'] { margin: 0; color: light-dark(#ba1a1a, #ffb4ab); }
  input, button { min-width: 0; padding: 12px 16px; font: inherit; }
  input { border: 1px solid #74777f; border-radius: 8px; background: none; }
  button { margin-top: 16px; border: 1px solid transparent; border-radius: 28px; font-weight: 500;
    background: light-dark(#005cbb, #abc7ff); color: light-dark(#fff, #002f65); cursor: pointer; }`;

/** Trades a token for a session, on a page that needs no script, so the bundle never sees a token. */
export function signIn(callers: Callers, config: Config): Router {
  return Router()
    .get('/sign-in', (request, response) => sendPage(request, response, false))
    .post('/sign-in', express.urlencoded({limit: '4kb'}), async (request, response) => {
      const caller = callers.ownerOf(String(request.body?.token).trim());
      if (!caller) return sendPage(request, response.status(401), true);
      const secure = (request.headers.origin ?? originOf(request, config)).startsWith('https:');
      await callers.startSession(caller, response, secure);
      response.redirect(303, '/');
    })
    .post('/sign-out', (_request, response) => {
      callers.endSession(response);
      response.redirect(303, '/sign-in');
    });
}

function sendPage(request: Request, response: Response, refused: boolean): void {
  const language = (request.acceptsLanguages(Object.keys(wordings)) || 'en') as Language;
  const words = wordings[language].signIn;
  response.set('Cache-Control', 'no-store').send(`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${words.title}</title>
<style nonce="${nonceOf(response)}">${styles}</style>
<main>
  <form method="post" action="/sign-in">
    <h1>${words.title}</h1>
    <p>${words.hint}</p>
    <label for="token">${words.token}</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
    ${refused ? `<p role="alert">${words.refused}</p>` : ''}
    <button>${words.submit}</button>
  </form>
</main>
</html>`);
}

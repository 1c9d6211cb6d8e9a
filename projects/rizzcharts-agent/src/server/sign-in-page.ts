import {parse as parseCookies} from 'cookie';
import type {Request, Response} from 'express';
import {nonceOf} from './page-policy';

const english = {
  title: 'Sign in to RizzCharts',
  hint: 'Use the token that your administrator gave you.',
  token: 'Access token',
  submit: 'Sign in',
  ended: 'Your session has ended.',
  refused: 'That token is not valid.',
  unavailable: 'The agent’s database is not available. Try again in a moment.',
  notEnded:
    'This browser is signed out, but the server could not end the session. Tell your administrator if anyone may have copied it.',
};

const japanese: typeof english = {
  title: 'RizzCharts にサインイン',
  hint: '管理者から受け取ったトークンを入力してください。',
  token: 'アクセストークン',
  submit: 'サインイン',
  ended: 'セッションが終了しました。',
  refused: 'このトークンは無効です。',
  unavailable: 'エージェントのデータベースを利用できません。しばらくしてから再試行してください。',
  notEnded:
    'このブラウザからはサインアウトしましたが、サーバーでセッションを終了できませんでした。複製されたおそれがある場合は管理者に連絡してください。',
};

const styles = `
  :root { font: 1rem/1.5 system-ui, sans-serif; word-break: auto-phrase; }
  body { display: grid; place-items: center; min-height: 100dvh; margin: 0;
    background: light-dark(#f6f8fc, #111318); color: light-dark(#1a1b20, #e2e2e9); }
  form { display: grid; gap: 8px; box-sizing: border-box; width: min(400px, 100vw - 32px);
    padding: 32px; border-radius: 24px; background: light-dark(#fff, #1e1f25); }
  h1 { margin: 8px 0 0; font-size: 1.375rem; font-weight: 500; }
  p { margin: 0 0 16px; color: light-dark(#44474e, #c4c6d0); }
  [role='alert'] { margin: 0; color: light-dark(#ba1a1a, #ffb4ab); }
  [role='status'] { margin: 8px 0; padding: 12px 16px; border-radius: 12px;
    background: light-dark(#d7e3ff, #1c3f73); color: light-dark(#00356e, #d7e3ff); }
  input, button { min-width: 0; padding: 12px 16px; font: inherit; }
  input { border: 1px solid #74777f; border-radius: 8px; background: none; }
  :focus-visible { outline: 2px solid light-dark(#005cbb, #abc7ff); outline-offset: 2px; }
  input:focus-visible { outline-offset: -1px; }
  button { margin-top: 16px; border: 1px solid transparent; border-radius: 28px; font-weight: 500;
    background: light-dark(#005cbb, #abc7ff); color: light-dark(#fff, #002f65); cursor: pointer; }`;

const logo = `<svg width="40" height="40" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="9" fill="#005cbb"/>
      <path d="M9.5 22.5v-5M16 22.5v-13M22.5 22.5v-9" stroke="#fff" stroke-width="4" stroke-linecap="round"/>
    </svg>`;

/** What the page has to say besides asking for a token. */
export type SignInNews = 'ended' | 'refused' | 'unavailable' | 'notEnded';

/** Sends the form, in the language and the scheme that the dashboard has left in cookies. */
export function sendSignInPage(request: Request, response: Response, news?: SignInNews): void {
  const cookies = parseCookies(request.headers.cookie ?? '');
  const wanted = cookies['rizzcharts_language'] || request.acceptsLanguages('en', 'ja');
  const [language, words] = wanted === 'ja' ? ['ja', japanese] : ['en', english];
  const scheme = cookies['rizzcharts_scheme']?.match(/^(light|dark)$/)?.[0] ?? 'light dark';
  const query = new URL(request.originalUrl, 'http://localhost').searchParams.toString();
  response.set('Cache-Control', 'no-store').send(`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${words.title}</title>
<style nonce="${nonceOf(response)}">:root { color-scheme: ${scheme}; }${styles}</style>
<main>
  <form method="post" action="/sign-in${query && `?${query.replaceAll('&', '&amp;')}`}">
    ${logo}
    <h1>${words.title}</h1>
    ${news === 'ended' ? `<p role="status">${words.ended}</p>` : ''}
    <p>${words.hint}</p>
    <label for="token">${words.token}</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
    ${news && news !== 'ended' ? `<p role="alert">${words[news]}</p>` : ''}
    <button>${words.submit}</button>
  </form>
</main>
</html>`);
}

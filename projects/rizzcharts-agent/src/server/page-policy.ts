import type {RequestHandler, Response} from 'express';
import helmet from 'helmet';
import {randomBytes} from 'node:crypto';
import type {Config} from '../config';

type Directives = Record<string, string[]>;

const ownPolicy: Directives = {
  'default-src': ["'self'"],
  'script-src': ["'strict-dynamic'"],
  'style-src': ["'self'"],
  // The renderer loads an agent's media only when the user clicks on it.
  'img-src': ["'self'", 'data:', 'blob:', 'https:'],
  'media-src': ["'self'", 'data:', 'https:'],
  'font-src': ["'self'", 'data:'],
  'connect-src': ["'self'"],
  'object-src': ["'none'"],
  'base-uri': ["'self'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
  'require-trusted-types-for': ["'script'"],
  'trusted-types': ['angular', 'angular#bundler'],
};

const addedForGoogleMaps: Directives = {
  // The vector map draws its labels with WebAssembly. This does not allow `eval`.
  'script-src': ["'wasm-unsafe-eval'"],
  'frame-src': ['https://*.google.com'],
  'style-src': ['https://fonts.googleapis.com'],
  'style-src-attr': ["'unsafe-inline'"],
  'font-src': ['https://fonts.gstatic.com'],
  'trusted-types': [
    '@googlemaps/js-api-loader',
    'google-maps-api-loader',
    'google-maps-api#html',
    'lit-html',
  ],
  'connect-src': [
    'https://*.googleapis.com',
    'https://*.gstatic.com',
    'https://*.google.com',
    'data:',
    'blob:',
  ],
  'worker-src': ["'self'", 'blob:'],
};

/** The nonce that this response's scripts and styles must carry. */
export function nonceOf(response: Response): string {
  return (response.locals['nonce'] ??= randomBytes(18).toString('base64'));
}

/** Sets the security headers, among them a nonce policy with Trusted Types and without `eval`. */
export function pagePolicy(config: Config): RequestHandler {
  const added = config.googleMaps ? addedForGoogleMaps : {};
  const nonce = (_request: unknown, response: unknown): string =>
    `'nonce-${nonceOf(response as Response)}'`;
  const directives = Object.keys({...ownPolicy, ...added}).map(name => [
    name,
    [
      ...(ownPolicy[name] ?? []),
      ...(added[name] ?? []),
      ...(/^(script|style)-src$/.test(name) ? [nonce] : []),
    ],
  ]);
  return helmet({
    contentSecurityPolicy: {useDefaults: false, directives: Object.fromEntries(directives)},
    // Under `no-referrer` a form posts `Origin: null`, and a Maps key cannot be tied to this site.
    referrerPolicy: {policy: 'strict-origin'},
    strictTransportSecurity: config.publicUrl?.protocol === 'https:' && {includeSubDomains: false},
  });
}

import {DOCUMENT, Injectable, inject} from '@angular/core';
import {PlatformLocation} from '@angular/common';
import {safeLink} from '../engine';
import {TRUSTED_URLS} from './features';

/** A URL that an image, a video or a recording may come from. */
export interface A2uiMediaSource {
  readonly url: string;
  /** The host to name when asking the user. It is empty for inline data. */
  readonly host: string;
  /** Whether it may load without a click. */
  readonly trusted: boolean;
}

/** Decides what a URL from an agent may do. Inject it in a component that a surface draws. */
@Injectable()
export class A2uiUrlPolicy {
  private readonly base = baseUrl();
  private readonly prefixes = (inject(TRUSTED_URLS, {optional: true}) ?? [])
    .flat()
    .map(prefix => new URL(prefix, this.base));

  /** How media may load from a URL. Gives nothing if it must not load at all. */
  media(text: string): A2uiMediaSource | undefined {
    if (!text.trim() || !URL.canParse(text, this.base)) return undefined;
    const url = new URL(text, this.base);
    if (url.protocol === 'data:') {
      return /^(image|audio|video)\//i.test(url.pathname)
        ? {url: url.href, host: '', trusted: true}
        : undefined;
    }
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    return {
      url: url.href,
      host: url.host,
      trusted: this.prefixes.some(prefix => isUnder(url, prefix)),
    };
  }

  /** The URL for a link. Gives nothing unless it is `http`, `https`, `mailto` or `tel`. */
  link(text: string): string | undefined {
    return safeLink(text);
  }
}

function baseUrl(): string {
  const {href} = inject(PlatformLocation);
  const base = inject(DOCUMENT).querySelector('base')?.getAttribute('href') ?? '';
  return URL.canParse(base, href) ? new URL(base, href).href : href;
}

/** Compares whole origins and whole path steps, so that a longer name never passes for a prefix. */
function isUnder(url: URL, prefix: URL): boolean {
  const folder = prefix.pathname.replace(/\/?$/, '/');
  // Some servers decode an escaped slash or dot, and would then step out of the folder.
  const mayEscape = folder !== '/' && /%2f|%5c|%2e|\.\.;/i.test(url.pathname);
  return url.origin === prefix.origin && `${url.pathname}/`.startsWith(folder) && !mayEscape;
}

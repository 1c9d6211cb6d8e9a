import {effect, inject, Injectable, LOCALE_ID, signal} from '@angular/core';
import {NavigationError, Router} from '@angular/router';
import {filter, fromEvent, merge} from 'rxjs';
import {DEPLOYMENT, fetchDeployment, type Deployment} from '../deployment';
import {ColorScheme} from '../shell/color-scheme';
import {tellSignInPage} from '../storage/browser-storage';

/** The user's sign-in, in a deployment that has one. The tabs of a browser share it. */
@Injectable({providedIn: 'root'})
export class Session {
  readonly details = inject(DEPLOYMENT).session;
  /** Whether the server has stopped accepting it. */
  readonly ended = signal(false);
  /** Whether the user has signed out or made way for another, so that this tab is to keep nothing. */
  hasLeft = false;

  private readonly router = inject(Router);
  /** Carries the name of whoever has signed in, or `null` when they sign out. */
  private readonly tabs = new BroadcastChannel('rizzcharts.session');

  constructor() {
    if (!this.details) return;
    merge(
      this.router.events.pipe(filter(event => event instanceof NavigationError)),
      fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
    ).subscribe(() => void this.check());
    this.tabs.onmessage = ({data}: MessageEvent<string | null>) => this.follow(data);
    this.tabs.postMessage(this.details.user);

    const scheme = inject(ColorScheme);
    effect(() => tellSignInPage('scheme', scheme.chosen()));
    tellSignInPage('language', new Intl.Locale(inject(LOCALE_ID)).language);
  }

  /** Asks the server whose the sign-in is by now. Call it when a request has failed. */
  async check(): Promise<void> {
    if (!this.details) return;
    const response = await fetchDeployment().catch(() => undefined);
    if (response?.status === 401) return this.ended.set(true);
    const now: Deployment | undefined = await response?.json().catch(() => undefined);
    if (now?.session) this.follow(now.session.user);
  }

  /** Leaves for the sign-in page, which leads this user, and no other, back here. */
  signIn(): void {
    if (!this.details) return;
    const url = new URL(this.details.signInUrl, document.baseURI);
    url.searchParams.set('next', this.router.url);
    url.searchParams.set('user', this.details.user);
    location.assign(url);
  }

  /** Clears every tab. The caller posts to `signOutUrl`. */
  signOut(): void {
    this.tabs.postMessage(null);
    this.leave();
  }

  private follow(user: string | null): void {
    if (user === this.details?.user) return this.ended.set(false);
    this.leave();
    location.replace(user === null ? this.details!.signInUrl : document.baseURI);
  }

  private leave(): void {
    this.hasLeft = true;
    // The next page may be slow to come.
    document.body.hidden = true;
    document.title = 'RizzCharts';
  }
}

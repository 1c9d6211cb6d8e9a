import {inject, Injectable, signal} from '@angular/core';
import {NavigationError, Router} from '@angular/router';
import {filter, fromEvent, merge} from 'rxjs';
import {DEPLOYMENT, fetchDeployment} from '../deployment';

/** The user's sign-in, in a deployment that has one. */
@Injectable({providedIn: 'root'})
export class Session {
  readonly details = inject(DEPLOYMENT).session;
  /** Whether the server has stopped accepting it. */
  readonly ended = signal(false);

  constructor() {
    merge(
      // A page's code is behind the sign-in too.
      inject(Router).events.pipe(filter(event => event instanceof NavigationError)),
      fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
    ).subscribe(() => void this.check());
  }

  /** Asks the server whether the sign-in still holds. Call it when a request has failed. */
  async check(): Promise<void> {
    if (!this.details) return;
    const response = await fetchDeployment().catch(() => undefined);
    if (response) this.ended.set(response.status === 401);
  }

  /** Leaves for the sign-in page, which leads back to where the user was. */
  signIn(): void {
    if (this.details) location.assign(this.details.signInUrl);
  }
}

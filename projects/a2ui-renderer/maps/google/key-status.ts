import {Injectable, signal} from '@angular/core';

/** Google says only once a page that it refuses the key, so later maps learn it from here. */
@Injectable({providedIn: 'root'})
export class GoogleKeyStatus {
  readonly isRefused = signal(false);
}

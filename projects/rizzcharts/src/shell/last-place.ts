import {inject, Injectable} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {NavigationEnd, Router} from '@angular/router';
import {DEPLOYMENT} from '../deployment';
import {storageOf} from '../storage/browser-storage';

/** Remembers the page that the user was last on. */
@Injectable({providedIn: 'root'})
export class LastPlace {
  private readonly storage = storageOf(inject(DEPLOYMENT).session?.user);

  constructor() {
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe(event => {
        if (event instanceof NavigationEnd) this.storage.write('place', event.urlAfterRedirects);
      });
  }

  url(): string {
    return this.storage.read('place')?.match(/^(\/\w+)+$/)?.[0] ?? '/new';
  }
}

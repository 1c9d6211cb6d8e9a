import {inject, Injectable} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {NavigationEnd, Router} from '@angular/router';
import {browserStorage} from '../storage/browser-storage';

/** Remembers the page that the user was last on. */
@Injectable({providedIn: 'root'})
export class LastPlace {
  constructor() {
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe(event => {
        if (event instanceof NavigationEnd) browserStorage.write('place', event.urlAfterRedirects);
      });
  }

  url(): string {
    return browserStorage.read('place')?.match(/^(\/\w+)+$/)?.[0] ?? '/new';
  }
}

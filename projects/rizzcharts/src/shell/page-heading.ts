import {effect, inject, Injectable, signal} from '@angular/core';
import {Title} from '@angular/platform-browser';

/** The current page's name, for the top bar and the browser's tab. */
@Injectable({providedIn: 'root'})
export class PageHeading {
  readonly text = signal('');

  constructor() {
    const title = inject(Title);
    effect(() => title.setTitle([this.text(), 'RizzCharts'].filter(Boolean).join(' · ')));
  }
}

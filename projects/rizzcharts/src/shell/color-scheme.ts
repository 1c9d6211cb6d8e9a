import {computed, effect, Injectable, signal} from '@angular/core';
import {toSignal} from '@angular/core/rxjs-interop';
import {fromEvent, map} from 'rxjs';
import {browserStorage} from '../storage/browser-storage';

/** Light or dark: as the system is, unless the user has chosen the other. */
@Injectable({providedIn: 'root'})
export class ColorScheme {
  private readonly query = matchMedia('(prefers-color-scheme: dark)');
  private readonly systemIsDark = toSignal(
    fromEvent(this.query, 'change').pipe(map(() => this.query.matches)),
    {initialValue: this.query.matches},
  );

  readonly chosen = signal(browserStorage.read('scheme')?.match(/^(light|dark)$/)?.[0]);
  readonly dark = computed(() => (this.chosen() ? this.chosen() === 'dark' : this.systemIsDark()));

  constructor() {
    effect(() => (document.documentElement.style.colorScheme = this.chosen() ?? ''));
  }

  /** Switches. Going back to the system's scheme means following the system again. */
  toggle(): void {
    const other = this.dark() ? 'light' : 'dark';
    this.chosen.set(this.dark() === this.systemIsDark() ? other : undefined);
    browserStorage.write('scheme', this.chosen());
  }
}

import {inject, Injectable, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {fromEvent, Subject} from 'rxjs';
import {DEPLOYMENT} from '../deployment';
import {storageOf} from './browser-storage';

/** Keeps the user's work. What the browser refuses stays in memory until there is room. */
@Injectable({providedIn: 'root'})
export class Store {
  /** Whether some work would be lost on closing the tab. */
  readonly failing = signal(false);
  /** Each key that this tab or another has changed. `undefined` stands for any key. */
  readonly changes$ = new Subject<string | undefined>();

  private readonly storage = storageOf(inject(DEPLOYMENT).session?.user);
  private readonly unsaved = new Map<string, string>();

  constructor() {
    fromEvent<StorageEvent>(window, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(event => {
        const key = this.storage.keyOf(event);
        // Writing this tab's older version later would overwrite the other tab's.
        if (key) this.unsaved.delete(key);
        this.changes$.next(key);
      });
  }

  read(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.storage.read(key);
  }

  keys(): string[] {
    return [...new Set([...this.storage.keys(), ...this.unsaved.keys()])];
  }

  /** Stores a text, or with `undefined` removes it. */
  write(key: string, text: string | undefined): void {
    this.unsaved.delete(key);
    if (text === undefined) this.storage.write(key, undefined);
    else this.unsaved.set(key, text);
    for (const [waiting, value] of this.unsaved) {
      if (this.storage.write(waiting, value)) this.unsaved.delete(waiting);
    }
    this.failing.set(this.unsaved.size > 0);
    this.changes$.next(key);
  }
}

import {inject, Injectable, signal} from '@angular/core';
import {DEPLOYMENT} from '../../deployment';
import {storageOf} from '../../storage/browser-storage';

/** A text that the user typed, pasted or opened. */
export interface OwnStream {
  /** When it was begun, in milliseconds. */
  readonly id: number;
  readonly text: string;
}

const prefix = 'playground.';
const mostStreams = 5;
/** The browser's storage is small, and conversations need it too. */
const mostStoredCharacters = 250_000;

/** Keeps the user's latest streams in this browser. Signing out clears them. */
@Injectable({providedIn: 'root'})
export class OwnStreams {
  private readonly storage = storageOf(inject(DEPLOYMENT).session?.user);
  private readonly streams = signal<readonly OwnStream[]>(
    this.storage
      .keys()
      .filter(key => key.startsWith(prefix))
      .map(key => ({id: Number(key.slice(prefix.length)), text: this.storage.read(key) ?? ''}))
      .sort((a, b) => b.id - a.id),
  );

  /** The newest first. */
  readonly all = this.streams.asReadonly();

  newId(): number {
    return Math.max(Date.now(), ...this.all().map(({id}) => id + 1));
  }

  /** Keeps a stream, or drops it if it is empty. Tells whether it would outlast a reload. */
  keep(id: number, text: string): boolean {
    const others = this.all().filter(stream => stream.id !== id);
    const streams = [...others, ...(text ? [{id, text}] : [])].sort((a, b) => b.id - a.id);
    for (const old of streams.splice(mostStreams)) this.storage.write(prefix + old.id, undefined);
    this.streams.set(streams);
    if (text && text.length <= mostStoredCharacters && this.storage.write(prefix + id, text))
      return true;
    this.storage.write(prefix + id, undefined);
    return !text;
  }
}

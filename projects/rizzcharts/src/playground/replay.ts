import {DestroyRef, inject, Injectable, signal} from '@angular/core';
import {interval, type Subscription} from 'rxjs';
import {Player} from './player';
import {createParser} from './stream/read-stream';

/** How far a replay has come. */
export interface Progress {
  readonly tokens: number;
  readonly total: number;
  readonly seconds: number;
  readonly line: number;
}

const stepMs = 25;

/** Plays the stream token by token, through the parser that an app would use. */
@Injectable()
export class Replay {
  private readonly player = inject(Player);
  private readonly state = signal<Progress | undefined>(undefined);
  private steps?: Subscription;

  /** Set while it plays. */
  readonly progress = this.state.asReadonly();

  constructor() {
    this.player.restarts$.subscribe(() => this.halt());
    inject(DestroyRef).onDestroy(() => this.halt());
  }

  start(tokens: readonly string[], tokensPerSecond: number): void {
    const {player} = this;
    const parser = createParser(player.stream().reading);
    const total = tokens.length;
    const began = performance.now();
    player.beginReplay();
    this.state.set({tokens: 0, total, seconds: 0, line: 1});
    this.steps = interval(stepMs).subscribe(() => {
      const before = this.state()!;
      const seconds = (performance.now() - began) / 1000;
      const due = Math.min(total, Math.floor(seconds * tokensPerSecond));
      const text = tokens.slice(before.tokens, due).join('');
      const line = before.line + text.split('\n').length - 1;
      this.state.set({tokens: due, total, seconds, line});
      player.send(parser.write(text));
      if (due < total) return;
      player.send(parser.end());
      player.endReplay();
      this.halt();
    });
  }

  /** Goes to the end at once. */
  skip(): void {
    this.player.seek(this.player.length());
  }

  private halt(): void {
    this.steps?.unsubscribe();
    this.state.set(undefined);
  }
}

import {computed, inject, Injectable, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {
  A2uiSurfaceService,
  type A2uiAgentEvent,
  type A2uiError,
  type A2uiSurfaceRef,
} from 'a2ui-renderer';
import type {A2uiClientMessage, ModelOutputEvent} from 'a2ui-renderer/protocol';
import {Subject} from 'rxjs';
import {catalogs} from './catalogs';
import {answerTo} from './gallery/gallery';
import {readStream, type Stream} from './stream/read-stream';

const mostErrors = 200;

/** Plays the agent: it sends a stream's messages to the renderer, up to any one of them. */
@Injectable()
export class Player {
  private readonly ui = inject(A2uiSurfaceService);
  private readonly blank = this.ui.snapshot();
  private readonly messages$ = new Subject<unknown>();
  private readonly events$ = new Subject<A2uiAgentEvent>();
  private readonly current = signal(readStream('', {catalogs, version: 'v0.9'}));
  private readonly sent = signal(0);
  private readonly written = signal<readonly (string | A2uiSurfaceRef)[]>([]);
  private readonly errors = signal<readonly A2uiError[]>([]);
  /** The index of the next part to send. A replay leaves the parts behind. */
  private next: number | undefined = 0;

  readonly stream = this.current.asReadonly();
  /** How many messages the renderer has had. */
  readonly position = this.sent.asReadonly();
  readonly length = computed(() => this.stream().messages.length);
  /** What the renderer has reported since the surfaces were last built. */
  readonly rendererErrors = this.errors.asReadonly();
  /** Emits when the surfaces are thrown away, to be built again. */
  readonly restarts$ = new Subject<void>();

  /** The prose and the surfaces on show, in the order in which they began. */
  readonly blocks = computed(() => {
    const live = new Set(this.ui.surfaces());
    return this.written()
      .map((block, index) =>
        typeof block === 'string' ? {key: index, prose: block} : {key: block.key, surface: block},
      )
      .filter(({surface}) => !surface || live.has(surface));
  });

  constructor() {
    // The inspector shows the actions, and only an example's script answers them.
    this.ui.connect({
      messages$: this.messages$,
      events$: this.events$,
      send: message => this.answer(message),
    });
    this.ui.errors$.pipe(takeUntilDestroyed()).subscribe(error => {
      if (this.errors().length < mostErrors) this.errors.update(errors => [...errors, error]);
    });
  }

  /** Shows a stream in place of the last one. */
  load(stream: Stream): void {
    this.current.set(stream);
    this.restart();
    this.seek(this.length());
  }

  /** Goes to just after a message, counted from 1. Going forward keeps what the user entered. */
  seek(target: number): void {
    const position = Math.max(0, Math.min(target, this.length()));
    if (position < this.sent() || this.next === undefined) this.restart();
    const {parts} = this.stream();
    let end = this.next!;
    for (let sent = this.sent(); end < parts.length; end++) {
      if (parts[end].type === 'message' && ++sent > position) break;
    }
    this.send(parts.slice(this.next, end));
    this.next = end;
    this.sent.set(position);
    // Until the turn ends, a missing component is on its way and is no error.
    if (position === this.length()) this.endTurn();
  }

  /** Clears the preview, for a replay to fill with `send`. */
  beginReplay(): void {
    this.restart();
    this.next = undefined;
  }

  endReplay(): void {
    this.sent.set(this.length());
    this.endTurn();
  }

  /** Shows more prose and messages. */
  send(events: readonly ModelOutputEvent[]): void {
    const blocks = [...this.written()];
    const known = new Set(blocks);
    const batch: unknown[] = [];
    const flush = (): void => {
      if (!batch.length) return;
      this.messages$.next(batch.splice(0));
      for (const surface of this.ui.surfaces()) {
        if (!known.has(surface)) blocks.push(surface);
        known.add(surface);
      }
    };
    for (const event of events) {
      if (event.type === 'message') batch.push(event.message);
      if (event.type !== 'prose') continue;
      flush();
      blocks.push((typeof blocks.at(-1) === 'string' ? blocks.pop() : '') + event.text);
    }
    flush();
    this.written.set(blocks);
  }

  private async answer(message: A2uiClientMessage): Promise<void> {
    const surfaces = this.ui.surfaces();
    const messages = await answerTo(message);
    // Another stream may have taken the preview meanwhile.
    if (!messages.length || this.ui.surfaces() !== surfaces) return;
    this.events$.next({type: 'turnStart'});
    this.messages$.next(messages);
    this.endTurn();
  }

  private endTurn(): void {
    this.events$.next({type: 'turnEnd', outcome: 'completed'});
  }

  private restart(): void {
    this.events$.next({type: 'turnEnd', outcome: 'cancelled'});
    this.ui.restore(this.blank);
    this.sent.set(0);
    this.next = 0;
    this.written.set([]);
    this.errors.set([]);
    this.restarts$.next();
    this.events$.next({type: 'turnStart'});
  }
}

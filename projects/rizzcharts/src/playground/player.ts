import {computed, inject, Injectable, signal} from '@angular/core';
import {A2uiSurfaceService, type A2uiAgentEvent, type A2uiError} from 'a2ui-renderer';
import {A2uiValidator} from 'a2ui-renderer/protocol';
import {Subject} from 'rxjs';
import {catalog} from '../catalog';
import {readStream} from './read-stream';

/** Plays the agent: it sends a stream's messages to the renderer, up to any one of them. */
@Injectable()
export class Player {
  private readonly ui = inject(A2uiSurfaceService);
  private readonly blank = this.ui.snapshot();
  private readonly messages$ = new Subject<unknown>();
  private readonly events$ = new Subject<A2uiAgentEvent>();
  private readonly current = signal(readStream(''));
  private readonly sent = signal(0);

  readonly stream = this.current.asReadonly();
  /** How many messages the renderer has had. */
  readonly position = this.sent.asReadonly();
  readonly length = computed(() => this.stream().messages.length);
  /** Emits when the surfaces are thrown away, to be built again. */
  readonly restarts$ = new Subject<void>();

  /** What is wrong with the whole stream, by the strict rules. */
  readonly validationErrors = computed((): A2uiError[] => {
    const {messages, faults} = this.stream();
    const validator = new A2uiValidator(catalog);
    return [
      ...faults.slice(0, 100).map(message => ({code: 'VALIDATION_FAILED' as const, message})),
      ...validator.check(messages),
      ...validator.finish(),
    ];
  });

  constructor() {
    // The inspector shows the actions, and they go no further.
    this.ui.connect({messages$: this.messages$, events$: this.events$, send: () => undefined});
  }

  /** Shows a text's messages in place of the last one's. */
  load(text: string): void {
    this.current.set(readStream(text));
    this.restart();
    this.seek(this.length());
  }

  /** Goes to just after a message, counted from 1. Going forward keeps what the user entered. */
  seek(target: number): void {
    const position = Math.max(0, Math.min(target, this.length()));
    if (position < this.sent()) this.restart();
    this.messages$.next(this.stream().messages.slice(this.sent(), position));
    this.sent.set(position);
    // Until the turn ends, a missing component is on its way and is no error.
    if (position === this.length()) this.events$.next({type: 'turnEnd', outcome: 'completed'});
  }

  private restart(): void {
    this.events$.next({type: 'turnEnd', outcome: 'cancelled'});
    this.ui.restore(this.blank);
    this.sent.set(0);
    this.restarts$.next();
    this.events$.next({type: 'turnStart'});
  }
}

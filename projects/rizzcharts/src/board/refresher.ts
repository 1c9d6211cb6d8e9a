import {EnvironmentInjector, inject, Injectable, Injector, LOCALE_ID} from '@angular/core';
import {toObservable} from '@angular/core/rxjs-interop';
import {A2uiSurfaceService, type A2uiSnapshot} from 'a2ui-renderer';
import {A2uiConversation, type A2uiChatTurn} from 'a2ui-renderer/chat';
import type {A2uiAction, JsonObject} from 'a2ui-renderer/protocol';
import {filter, firstValueFrom, fromEvent, merge} from 'rxjs';
import {CREATE_TRANSPORT} from '../agent/transport';
import {keepOnly} from './answer-snapshot';
import type {Pin} from './saved-board';

/** A tile's new answer, or in the agent's words why there is none. */
export type Refreshed =
  {readonly snapshot: A2uiSnapshot; readonly data: JsonObject} | {readonly reason: string};

/** Gets tiles' answers again, a few at a time: a browser has only six connections to a server. */
@Injectable({providedIn: 'root'})
export class Refresher {
  private readonly injector = inject(EnvironmentInjector);
  private readonly createTransport = inject(CREATE_TRANSPORT);
  private readonly language = new Intl.Locale(inject(LOCALE_ID)).language;
  private readonly queues: Promise<unknown>[] = Array(3).fill(Promise.resolve());

  /** `period` replaces the tile's own. What an aborted refresh gives means nothing. */
  refresh(pin: Pin, period: string, signal: AbortSignal): Promise<Refreshed> {
    const result = this.queues.shift()!.then(() => this.ask(pin, period, signal));
    this.queues.push(result.catch(() => undefined));
    return result;
  }

  private async ask(pin: Pin, period: string, signal: AbortSignal): Promise<Refreshed> {
    if (signal.aborted) return {reason: ''};
    const providers = [A2uiSurfaceService, A2uiConversation];
    const scratch = Injector.create({providers, parent: this.injector});
    try {
      const conversation = scratch.get(A2uiConversation);
      conversation.connect(this.createTransport(conversation.canvas));
      if (pin.refresh) conversation.act(this.actionFor(pin.refresh, period));
      else conversation.ask(pin.question ?? '');
      const ended = toObservable(conversation.busy, {injector: scratch}).pipe(
        filter(busy => !busy),
      );
      await firstValueFrom(merge(ended, fromEvent(signal, 'abort')));

      const [turn] = conversation.turns();
      const canvas = conversation.canvas();
      if (!canvas || !['completed', 'needsInput'].includes(turn.status))
        return {reason: reasonOf(turn)};
      const snapshot = keepOnly(canvas.key, conversation.snapshot().surfaces, this.injector);
      return {snapshot, data: canvas.data()};
    } finally {
      scratch.destroy();
    }
  }

  private actionFor(view: JsonObject, period: string): A2uiAction {
    return {
      name: 'refresh_view',
      surfaceId: 'board',
      sourceComponentId: 'root',
      timestamp: new Date().toISOString(),
      context: {...view, ...(period && {period}), language: this.language},
    };
  }
}

function reasonOf(turn: A2uiChatTurn | undefined): string {
  return turn?.message ?? turn?.parts.map(part => ('text' in part ? part.text : '')).join('') ?? '';
}

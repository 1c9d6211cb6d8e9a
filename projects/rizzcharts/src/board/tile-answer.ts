import {DestroyRef, inject, Injectable, signal} from '@angular/core';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {Session} from '../agent/session';
import {STRINGS} from '../language/strings';
import {sameJson} from '../storage/same-json';
import {BoardStore} from './board-store';
import {Refresher} from './refresher';
import type {Pin} from './saved-board';

/** The answer that one tile shows: the saved one, until a refresh brings another. */
@Injectable()
export class TileAnswer {
  /** When the agent gave what is shown. */
  readonly updatedAt = signal(0);
  readonly refreshing = signal<AbortController | undefined>(undefined);
  /** Why what is shown is not what was asked for, with the agent's reason as Markdown. */
  readonly problem = signal<{text: string; reason?: string} | undefined>(undefined);

  private readonly ui = inject(A2uiSurfaceService);
  private readonly strings = inject(STRINGS);
  private readonly board = inject(BoardStore);
  private readonly refresher = inject(Refresher);
  private readonly session = inject(Session);
  private isDamaged = false;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.refreshing()?.abort());
  }

  showSaved({snapshot, updatedAt}: Pin): void {
    this.updatedAt.set(updatedAt);
    try {
      this.ui.restore(snapshot);
    } catch (error) {
      console.warn(error);
      this.isDamaged = true;
      this.problem.set({text: this.strings.pinDamaged});
    }
  }

  /** Asks again, in place of a refresh that is under way. */
  async refresh(pin: Pin, period: string): Promise<void> {
    this.refreshing()?.abort();
    const controller = new AbortController();
    this.refreshing.set(controller);
    const result = await this.refresher.refresh(pin, period, controller.signal);
    if (controller.signal.aborted) return;
    this.refreshing.set(undefined);
    if ('reason' in result) {
      this.problem.set({text: this.strings.refreshFailed, reason: result.reason});
      return this.session.check();
    }

    const {snapshot, data} = result;
    this.problem.set(undefined);
    this.updatedAt.set(Date.now());
    // The same figures leave the tile as the user has it, drilled down or sorted.
    if (pin.refresh && sameJson(data, this.ui.surfaces().at(0)?.data())) return;
    this.ui.restore(snapshot);
    // What a newer version saved is left as it is.
    if ((period && pin.refresh) || this.isDamaged) return;
    const name = typeof data['title'] === 'string' ? data['title'] : pin.name;
    this.board.update(pin.id, {name, snapshot, updatedAt: this.updatedAt()});
  }

  cancel(): void {
    this.refreshing()?.abort();
    this.refreshing.set(undefined);
    this.problem.set({text: this.strings.refreshCancelled});
  }
}

import {Injectable, signal} from '@angular/core';
import {SyncedDocument} from '../storage/synced-document';

/** The period that the whole board shows, as a query spells it. Empty, each tile has its own. */
@Injectable({providedIn: 'root'})
export class BoardPeriod {
  private readonly current = signal('');

  readonly value = this.current.asReadonly();
  readonly document = new SyncedDocument('board.period', {
    value: this.value,
    show: value => this.current.set(typeof value === 'string' ? value : ''),
  });

  set(period: string): void {
    this.current.set(period);
    this.document.noteChange();
  }
}

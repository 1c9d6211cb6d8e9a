import {inject, Injectable, signal} from '@angular/core';
import {Store} from '../storage/store';
import {SyncedDocument} from '../storage/synced-document';
import {readBoard, type Pin} from './saved-board';

/** The pinned answers. */
@Injectable({providedIn: 'root'})
export class BoardStore {
  private readonly store = inject(Store);
  private readonly current = signal<readonly Pin[]>([]);

  readonly pins = this.current.asReadonly();
  /** A damaged board takes no edit until it is `reset`. */
  readonly document = new SyncedDocument('board', {
    value: this.pins,
    show: value => this.current.set(readBoard(value)),
  });

  add(pin: Pin, index = Infinity): void {
    this.edit(pins => pins.filter(({id}) => id !== pin.id).toSpliced(index, 0, pin));
  }

  update(id: string, fields: Partial<Pin>): void {
    this.edit(pins => pins.map(pin => (pin.id === id ? {...pin, ...fields} : pin)));
  }

  move(id: string, index: number): void {
    this.edit(pins =>
      pins.filter(pin => pin.id !== id).toSpliced(index, 0, ...pins.filter(pin => pin.id === id)),
    );
  }

  remove(id: string): void {
    this.edit(pins => pins.filter(pin => pin.id !== id));
  }

  async reset(): Promise<void> {
    await this.store.remove(this.document.key);
    await this.store.refresh();
  }

  private edit(change: (pins: readonly Pin[]) => readonly Pin[]): void {
    if (this.document.state() === 'damaged') return;
    this.current.update(change);
    this.document.noteChange();
  }
}

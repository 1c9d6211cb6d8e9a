import {computed, inject, Injectable} from '@angular/core';
import {toSignal} from '@angular/core/rxjs-interop';
import {isRecord, type JsonObject} from 'a2ui-renderer/protocol';
import {map} from 'rxjs';
import {parseStored} from '../storage/parse-stored';
import {Store} from '../storage/store';

/** An answer on the board. */
export interface Pin {
  readonly id: string;
  /** Names the tile for assistive technology. */
  readonly name: string;
  /** What to ask to get the answer again, if it can be asked for. */
  readonly question?: string;
  /** The context of the RizzCharts agent's action that gets it again, which a follow-up needs. */
  readonly refresh?: JsonObject;
  readonly updatedAt: number;
  /** A snapshot that holds the answer's surface alone. */
  readonly snapshot: unknown;
}

const key = 'board';

/** The pinned answers. Each edit starts from what is stored, so two tabs can share the board. */
@Injectable({providedIn: 'root'})
export class BoardStore {
  private readonly store = inject(Store);
  private readonly text = toSignal(this.store.changes$.pipe(map(() => this.store.read(key))), {
    initialValue: this.store.read(key),
  });
  private readonly parsed = computed(() => parsePins(this.text()));

  readonly pins = computed(() => this.parsed() ?? []);
  /** A board that cannot be read takes no edit until it is `reset`. */
  readonly damaged = computed(() => !this.parsed());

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

  reset(): void {
    this.store.write(key, undefined);
  }

  private edit(change: (pins: readonly Pin[]) => readonly Pin[]): void {
    const pins = parsePins(this.store.read(key));
    if (pins) this.store.write(key, JSON.stringify(change(pins)));
  }
}

function parsePins(text = '[]'): Pin[] | undefined {
  return parseStored(text, (value): value is Pin[] => Array.isArray(value) && value.every(isPin));
}

function isPin(value: unknown): value is Pin {
  return (
    isRecord(value) &&
    typeof value['id'] === 'string' &&
    typeof value['name'] === 'string' &&
    typeof value['updatedAt'] === 'number' &&
    typeof (value['question'] ?? '') === 'string' &&
    isRecord(value['refresh'] ?? {})
  );
}

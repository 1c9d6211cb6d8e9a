import type {JsonObject} from 'a2ui-renderer/protocol';
import {isRecord} from '../is-record';
import {sameJson} from '../storage/same-json';

/** An answer on the board. */
export interface Pin {
  readonly id: string;
  /** The answer's own title. */
  readonly name: string;
  /** The title that the user gave the tile. */
  readonly title?: string;
  /** Whether the tile takes a whole row. */
  readonly wide?: boolean;
  /** What to ask to get the answer again, if it can be asked for. */
  readonly question?: string;
  /** The context of the RizzCharts agent's action that gets it again, which a follow-up needs. */
  readonly refresh?: JsonObject;
  readonly updatedAt: number;
  /** A snapshot that holds the answer's surface alone. */
  readonly snapshot: unknown;
}

/** @throws If the value is damaged. A tile's snapshot is checked when it is shown. */
export function readBoard(value: unknown = []): Pin[] {
  if (Array.isArray(value) && value.every(isPin)) return value;
  throw new Error('The saved board is damaged.');
}

/** Joins two versions, tile by tile and field by field. Where both changed one thing, `mine` wins. */
export function mergeBoards(mine: unknown, theirs: unknown, base: unknown): Pin[] {
  const [own, other, old] = [mine, theirs, base].map(
    board => new Map(readBoard(board).map(pin => [pin.id, pin])),
  );
  const orderOf = (board: Map<string, Pin>): string[] =>
    [...board.keys()].filter(id => own.has(id) && old.has(id));
  const [first, second] = sameJson(orderOf(own), orderOf(old)) ? [other, own] : [own, other];
  return [...new Set([...first.keys(), ...second.keys()])].flatMap(id => {
    const [a, b, before] = [own.get(id), other.get(id), old.get(id)];
    if (!a || !b) return before ? [] : (a ?? b)!;
    const changes = Object.entries(a).filter(
      ([field, value]) => !sameJson(value, before?.[field as keyof Pin]),
    );
    return {...b, ...Object.fromEntries(changes)};
  });
}

function isPin(value: unknown): value is Pin {
  return (
    isRecord(value) &&
    typeof value['id'] === 'string' &&
    typeof value['name'] === 'string' &&
    typeof value['updatedAt'] === 'number' &&
    typeof (value['title'] ?? '') === 'string' &&
    typeof (value['question'] ?? '') === 'string' &&
    isRecord(value['refresh'] ?? {})
  );
}

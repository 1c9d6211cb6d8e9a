import {
  entriesOf,
  readSnapshot,
  type A2uiConversationSnapshot,
  type SurfaceEntry,
} from './conversation-snapshot';
import type {A2uiChatTurn} from './turn';

/**
 * Joins two snapshots of a conversation that went on in two places, such as two tabs. The new turns
 * of `mine` follow those of `theirs`. Where both changed the same thing, `mine` wins.
 *
 * @param base The snapshot that both began from, if there is one.
 * @throws If a snapshot is damaged or of a newer format.
 */
export function mergeConversations(
  mine: unknown,
  theirs: unknown,
  base?: unknown,
): A2uiConversationSnapshot {
  const [own, other] = [readSnapshot(mine), readSnapshot(theirs)];
  const old = base === undefined ? undefined : readSnapshot(base);
  const {entries, keys} = mergeSurfaces(own, other, old);
  const pick = <Field extends 'pane' | 'draft' | 'transport'>(
    field: Field,
  ): A2uiConversationSnapshot[Field] => (same(own[field], old?.[field]) ? other : own)[field];
  return {
    ...other,
    turns: mergeTurns(own.turns, other.turns, old?.turns ?? [], keys),
    surfaces: {...other.surfaces, surfaces: entries},
    canvas: own.canvas === old?.canvas ? other.canvas : keys.get(own.canvas ?? ''),
    pane: pick('pane'),
    draft: pick('draft'),
    transport: pick('transport'),
  };
}

/** Each side numbers its surfaces itself, so `keys` gives the new key for each of mine. */
function mergeSurfaces(
  ...sides: [A2uiConversationSnapshot, A2uiConversationSnapshot, A2uiConversationSnapshot?]
): {entries: SurfaceEntry[]; keys: Map<string, string>} {
  const [mine, merged, base] = sides.map(side => {
    const entries = side ? entriesOf(side.surfaces) : [];
    return new Map(entries.map(entry => [`${entry.agent} ${entry.surface.id}`, entry]));
  });
  let lastKey = [...merged.values()].reduce((last, {key}) => Math.max(last, Number(key) || 0), 0);
  const keys = new Map<string, string>();
  for (const [name, entry] of mine) {
    const key = merged.get(name)?.key ?? `${++lastKey}`;
    keys.set(entry.key, key);
    if (!same(entry.surface, base.get(name)?.surface)) merged.set(name, {...entry, key});
  }
  for (const [name, {surface}] of base) {
    if (!mine.has(name) && same(surface, merged.get(name)?.surface)) merged.delete(name);
  }
  return {entries: [...merged.values()], keys};
}

function mergeTurns(
  mine: readonly A2uiChatTurn[],
  theirs: readonly A2uiChatTurn[],
  base: readonly A2uiChatTurn[],
  keys: ReadonlyMap<string, string>,
): A2uiChatTurn[] {
  // Ids repeat across the sides, so a turn is known by all that it holds.
  const [inMine, inBase] = [mine, base].map(turns => new Set(turns.map(textOf)));
  const kept = theirs.filter(turn => inMine.has(textOf(turn)) || !inBase.has(textOf(turn)));
  // A save that seemed to fail may have arrived.
  const arrived = new Set(theirs.filter(turn => !inBase.has(textOf(turn))).map(contentOf));
  let lastId = [...theirs, ...mine].reduce((last, {id}) => Math.max(last, id), -1);
  const added = mine
    .filter(turn => !inBase.has(textOf(turn)))
    .map(turn => ({
      ...turn,
      parts: turn.parts.map(part =>
        'text' in part ? part : {surfaceKey: keys.get(part.surfaceKey) ?? ''},
      ),
    }))
    .filter(turn => !arrived.has(contentOf(turn)));
  return [...kept, ...added.map(turn => ({...turn, id: ++lastId}))];
}

function contentOf({question, said, files, parts, status}: A2uiChatTurn): string {
  // A turn that needs input is the same turn once it has got it.
  return JSON.stringify([
    question,
    said,
    files,
    parts,
    status === 'needsInput' ? 'completed' : status,
  ]);
}

function textOf(turn: A2uiChatTurn): string {
  return turn.id + contentOf(turn);
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

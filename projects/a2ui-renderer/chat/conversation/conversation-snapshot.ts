import type {A2uiSnapshot} from 'a2ui-renderer';
import {isRecord} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';
import {isPending, type A2uiChatTurn} from './turn';

/** The half of a workspace that is shown where only one fits. */
export type A2uiPane = 'chat' | 'canvas';

export const snapshotFormat = 1;

/** A conversation as plain JSON. */
export interface A2uiConversationSnapshot {
  readonly format: 1;
  readonly turns: readonly A2uiChatTurn[];
  readonly surfaces: A2uiSnapshot;
  /** The `key` of the surface that is open on the canvas. */
  readonly canvas?: string;
  readonly pane: A2uiPane;
  readonly draft: string;
  /** What the transport needs to go on with the conversation. */
  readonly transport?: Json;
}

/** What the chat reads of a saved surface. */
export interface SurfaceEntry {
  readonly key: string;
  readonly agent: number;
  readonly surface: {readonly id: string};
}

/** The surfaces of a snapshot. */
export function entriesOf({surfaces}: A2uiSnapshot): readonly SurfaceEntry[] {
  return surfaces as readonly SurfaceEntry[];
}

/** A turn as it is saved: ended, with no call that waits, and without the bytes of the user's files. */
export function saveTurn(turn: A2uiChatTurn): A2uiChatTurn {
  const {files, parts, status} = turn;
  return {
    ...turn,
    ...(files && {files: files.map(file => ({...file, url: ''}))}),
    parts: parts.map(part =>
      'text' in part && part.approval?.status === 'pending'
        ? {...part, approval: {...part.approval, status: 'withdrawn'}}
        : part,
    ),
    status: isPending(turn) ? 'cancelled' : status,
  };
}

const endedStatuses: readonly unknown[] = [
  'completed',
  'needsInput',
  'cancelled',
  'failed',
  'offline',
];

/** Checks all of a snapshot but its surfaces, which the surface service checks. */
export function readSnapshot(value: unknown): A2uiConversationSnapshot {
  const fields = isRecord(value) ? value : {};
  const {format, turns, canvas, pane, draft} = fields;
  if (typeof format === 'number' && format > snapshotFormat) {
    throw new Error(
      `The conversation was saved in format ${format}, and this version of a2ui-renderer reads format ${snapshotFormat}.`,
    );
  }
  const soundness = {
    format: format === snapshotFormat,
    turns:
      Array.isArray(turns) &&
      turns.every(isTurn) &&
      new Set(turns.map(turn => turn.id)).size === turns.length,
    canvas: isOptionalText(canvas),
    pane: pane === 'chat' || pane === 'canvas',
    draft: typeof draft === 'string',
  };
  for (const [field, sound] of Object.entries(soundness)) {
    if (!sound) throw new Error(`The saved conversation is damaged: "${field}" is not valid.`);
  }
  return value as A2uiConversationSnapshot;
}

function isTurn(turn: unknown): turn is A2uiChatTurn {
  return (
    isRecord(turn) &&
    Number.isSafeInteger(turn['id']) &&
    endedStatuses.includes(turn['status']) &&
    [turn['question'], turn['said'], turn['message']].every(isOptionalText) &&
    isListOf(turn['files'] ?? [], isFile) &&
    isListOf(
      turn['questions'] ?? [],
      ({id, text}) => typeof id === 'string' && isOptionalText(text),
    ) &&
    Array.isArray(turn['parts']) &&
    turn['parts'].every(isPart)
  );
}

function isPart(part: unknown): boolean {
  if (!isRecord(part)) return false;
  const {file, approval} = part;
  return (
    typeof part['text' in part ? 'text' : 'surfaceKey'] === 'string' &&
    isListOf(file ? [file] : [], isFile) &&
    isListOf(approval ? [approval] : [], ({args}) => isListOf(args, arg => 'value' in arg))
  );
}

function isFile({name, url}: Record<string, unknown>): boolean {
  return typeof name === 'string' && typeof url === 'string';
}

function isListOf(list: unknown, test: (item: Record<string, unknown>) => boolean): boolean {
  return Array.isArray(list) && list.every(item => isRecord(item) && test(item));
}

function isOptionalText(value: unknown): boolean {
  return value === undefined || typeof value === 'string';
}

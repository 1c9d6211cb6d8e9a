import type {A2uiSurfaceService} from 'a2ui-renderer';
import type {A2uiAction} from 'a2ui-renderer/protocol';
import {entriesOf, type SurfaceEntry} from './conversation-snapshot';
import type {Transcript} from './transcript';
import {hasSucceeded, surfaceKeysOf, type A2uiChatTurn} from './turn';

/** What had arrived of an answer before it was asked for again. */
export interface EarlierTry {
  readonly turn: A2uiChatTurn;
  readonly surfaces: readonly SurfaceEntry[];
}

/** Holds what it takes to try a turn again, and to go back if that gets less far. */
export class Retries {
  /** The action behind each turn that has one. It may hold a password, so no snapshot has it. */
  readonly actions = new Map<number, A2uiAction | undefined>();
  /** By the id of the turn that tries again. */
  readonly earlier = new Map<number, EarlierTry>();

  constructor(
    private readonly ui: A2uiSurfaceService,
    private readonly transcript: Transcript,
  ) {}

  /** Drops a turn and its own surfaces, whose ids the agent may use again. */
  withdraw(turn: A2uiChatTurn): EarlierTry {
    this.transcript.remove(turn);
    return {turn, surfaces: this.removeSurfaces(turn)};
  }

  /** Takes a turn that has ended. Tells which surfaces have come back. */
  settle(turn: A2uiChatTurn): readonly SurfaceEntry[] {
    const earlier = this.earlier.get(turn.id);
    this.earlier.delete(turn.id);
    if (hasSucceeded(turn)) this.actions.delete(turn.id);
    if (hasSucceeded(turn) || !earlier || !gotFurther(earlier.turn, turn)) return [];

    this.transcript.remove(turn);
    this.removeSurfaces(turn);
    const now = this.ui.snapshot();
    const ids = new Set(entriesOf(now).map(({surface}) => surface.id));
    const surfaces = earlier.surfaces.filter(({surface}) => !ids.has(surface.id));
    if (surfaces.length) this.ui.restore({...now, surfaces: [...now.surfaces, ...surfaces]});
    this.transcript.putBack({...turn, parts: earlier.turn.parts});
    return surfaces;
  }

  clear(): void {
    this.actions.clear();
    this.earlier.clear();
  }

  private removeSurfaces(turn: A2uiChatTurn): SurfaceEntry[] {
    const keys = new Set(surfaceKeysOf(turn).filter(key => !this.transcript.turnOf(key)));
    if (!keys.size) return [];
    const entries = entriesOf(this.ui.snapshot()).filter(({key}) => keys.has(key));
    for (const surface of this.ui.surfaces()) if (keys.has(surface.key)) this.ui.remove(surface);
    return entries;
  }
}

function gotFurther(a: A2uiChatTurn, b: A2uiChatTurn): boolean {
  const length = ({parts}: A2uiChatTurn): number =>
    parts.reduce((sum, part) => sum + ('text' in part ? part.text.length : 0), 0);
  return (surfaceKeysOf(a).length - surfaceKeysOf(b).length || length(a) - length(b)) > 0;
}

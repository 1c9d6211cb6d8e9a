import {computed, signal, untracked} from '@angular/core';
import type {A2uiAgentEvent} from 'a2ui-renderer';
import {shorten} from 'a2ui-renderer/private';
import {
  appendText,
  isBlank,
  isPending,
  longestNotice,
  surfaceKeysOf,
  type A2uiChatTurn,
  type A2uiChatTurnPart,
} from './turn';

type TurnEnd = Extract<A2uiAgentEvent, {type: 'turnEnd'}>;

/** Files what the user and the agent say into turns. */
export class Transcript {
  readonly turns = signal<readonly A2uiChatTurn[]>([]);
  readonly progress = signal('');
  readonly busy = computed(() => this.turns().some(isPending));

  /** The id of the latest turn that holds each surface. Deriving it would cost all for each new one. */
  private turnIds = new Map<string, number>();
  private nextId = 0;
  // Events do not say which request they belong to, so overlapping requests share one turn.
  private openRequests = 0;
  private setback?: TurnEnd;

  reset(turns: readonly A2uiChatTurn[]): void {
    this.replace(turns);
    this.nextId = turns.reduce((next, turn) => Math.max(next, turn.id + 1), 0);
  }

  running(): A2uiChatTurn | undefined {
    return this.turns().findLast(turn => turn.status === 'running');
  }

  /** The latest turn that holds a surface. */
  turnOf(surfaceKey: string): A2uiChatTurn | undefined {
    const turns = this.turns();
    const id = this.turnIds.get(surfaceKey);
    return id === undefined ? undefined : turns.findLast(turn => turn.id === id);
  }

  /** Adds a turn. Only a new question goes after the questions that are still waiting. */
  add(fields: Omit<A2uiChatTurn, 'id' | 'parts'>): A2uiChatTurn {
    const turn: A2uiChatTurn = {id: this.nextId++, parts: [], ...fields};
    const turns = this.turns();
    const firstWaiting = turns.findIndex(({status}) => status === 'waiting');
    const last = turn.status === 'waiting' || firstWaiting < 0;
    this.turns.set(turns.toSpliced(last ? turns.length : firstWaiting, 0, turn));
    return turn;
  }

  change({id}: A2uiChatTurn, fields: Partial<A2uiChatTurn>): void {
    this.turns.update(turns => turns.map(turn => (turn.id === id ? {...turn, ...fields} : turn)));
  }

  remove({id}: A2uiChatTurn): void {
    this.replace(untracked(this.turns).filter(turn => turn.id !== id));
  }

  /** Adds a turn that was removed, before those that have yet to end. */
  putBack(turn: A2uiChatTurn): void {
    const turns = this.turns();
    this.replace(turns.toSpliced(turns.findLastIndex(other => !isPending(other)) + 1, 0, turn));
  }

  addSurface(surfaceKey: string): void {
    const turn = this.answering();
    this.turnIds.set(surfaceKey, turn.id);
    this.change(turn, {parts: [...turn.parts, {surfaceKey}]});
  }

  addPart(part: A2uiChatTurnPart): void {
    const turn = this.answering();
    this.change(turn, {parts: [...turn.parts, part]});
  }

  /** Drops the parts of other surfaces, and the turns that held nothing else. */
  keepSurfaces(live: ReadonlyMap<string, unknown>): void {
    const prune = (turn: A2uiChatTurn): A2uiChatTurn | [] => {
      const parts = turn.parts.filter(part => 'text' in part || live.has(part.surfaceKey));
      if (parts.length === turn.parts.length) return turn;
      return turn.status === 'completed' && isBlank({...turn, parts}) ? [] : {...turn, parts};
    };
    const turns = untracked(this.turns);
    if (turns.some(turn => prune(turn) !== turn)) this.replace(turns.flatMap(prune));
  }

  /** Shows an action in the user's words, whether or not its request has already begun. */
  addAction(words: string): void {
    const said = shorten(words, longestNotice);
    const turn = this.running();
    if (turn && isBlank(turn)) this.change(turn, {said});
    else this.add({said, status: 'completed'});
  }

  apply(event: A2uiAgentEvent): void {
    switch (event.type) {
      case 'turnStart':
        this.openRequests++;
        this.closeQuestions();
        if (this.setback?.outcome === 'needsInput') this.setback = undefined;
        if (!this.running()) this.add({status: 'running'});
        return;
      case 'text': {
        const turn = this.answering();
        return this.change(turn, {parts: appendText(turn.parts, event.text)});
      }
      case 'file':
        return this.addPart({text: event.file.name, file: event.file});
      case 'progress':
        return this.progress.set(shorten(event.text, longestNotice));
      case 'error':
        return this.change(this.answering(), {skipped: true});
      case 'turnEnd':
        return this.endRequest(event);
    }
  }

  /** Whatever goes to the agent next answers its questions, or passes them over. */
  private closeQuestions(): void {
    const turn = this.turns().findLast(({status}) => status === 'needsInput');
    if (turn && isBlank(turn)) this.remove(turn);
    else if (turn) this.change(turn, {status: 'completed'});
  }

  private replace(turns: readonly A2uiChatTurn[]): void {
    this.turnIds = new Map(turns.flatMap(turn => surfaceKeysOf(turn).map(key => [key, turn.id])));
    this.turns.set(turns);
  }

  private endRequest(end: TurnEnd): void {
    if (end.outcome === 'needsInput') this.setback ??= end;
    else if (end.outcome !== 'completed') this.setback = end;
    this.openRequests = Math.max(0, this.openRequests - 1);
    if (this.openRequests) return;

    const {outcome, message, questions} = this.setback ?? end;
    this.setback = undefined;
    this.progress.set('');
    const turn = this.running();
    if (!turn) return;
    // An action that only updated its surface leaves nothing in the conversation.
    if (outcome === 'completed' && isBlank(turn)) this.remove(turn);
    else
      this.change(turn, {
        status: outcome,
        message: message && shorten(message, longestNotice),
        ...(questions && {questions}),
      });
  }

  /** The turn that takes what arrives now. A link without turns adds to the last one. */
  answering(): A2uiChatTurn {
    return (
      this.running() ??
      this.turns().findLast(turn => turn.status !== 'waiting') ??
      this.add({status: 'completed'})
    );
  }
}

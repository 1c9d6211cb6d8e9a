import {signal} from '@angular/core';
import type {A2uiSurfaceRef} from 'a2ui-renderer';
import type {A2uiPane} from './conversation-snapshot';
import type {Transcript} from './transcript';

/** Brings each answer into the user's sight: in the latest turn, on the canvas, in the right pane. */
export class AnswerPlacement {
  readonly canvasKey = signal<string | undefined>(undefined);
  readonly pane = signal<A2uiPane>('chat');

  /** Surfaces of an answer, until their root tells whether they belong on the canvas. */
  private readonly rootless = new WeakSet<A2uiSurfaceRef>();
  /** The id of the surface whose action the agent is answering. */
  private actedOn?: string;
  private answeredOnCanvas = false;

  constructor(private readonly transcript: Transcript) {}

  open({key}: A2uiSurfaceRef): void {
    this.canvasKey.set(key);
    this.pane.set('canvas');
  }

  /** Notes that the user has asked a question, or acted on a surface. */
  expectAnswer(actedOn?: string): void {
    this.actedOn = actedOn;
    this.answeredOnCanvas = false;
  }

  /** Takes a surface that the agent has begun or changed. */
  place(surface: A2uiSurfaceRef): void {
    if (this.joinsAnswer(surface)) {
      this.transcript.addSurface(surface.key);
      this.rootless.add(surface);
    }
    const type = surface.rootType();
    if (type && this.rootless.delete(surface) && type === 'Canvas') this.open(surface);
    if (surface.key === this.canvasKey()) this.answeredOnCanvas = true;
  }

  /** Where the canvas covers the chat, uncovers an answer that is in the chat alone. */
  revealChat(): void {
    if (!this.answeredOnCanvas) this.pane.set('chat');
  }

  /** An agent with fixed ids answers by changing an old surface. One that pushes news does not. */
  private joinsAnswer({key, id}: A2uiSurfaceRef): boolean {
    const home = this.transcript.turnOf(key);
    if (!home) return true;
    const turn = this.transcript.answering();
    if (turn === home || id === this.actedOn) return false;
    // Over a socket, a turn ends when the question has gone, before its answer comes.
    const isOpen = turn.status === 'running' || !turn.parts.some(part => 'surfaceKey' in part);
    return isOpen && (!!turn.question || this.actedOn !== undefined);
  }
}

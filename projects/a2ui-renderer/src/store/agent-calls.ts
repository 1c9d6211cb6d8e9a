import {signal, type WritableSignal} from '@angular/core';
import type {A2uiClientMessage, Json} from 'a2ui-renderer/protocol';
import {
  Pending,
  Refusal,
  encodeAgentCall,
  type AgentCall,
  type CallResult,
  type SurfaceModel,
} from '../engine';

type Answer = WritableSignal<CallResult | undefined>;

/** The calls, in either direction, that may await an answer. As many answers are remembered. */
export const mostOpenCalls = 1000;
/** How often all the remembered answers may be replaced while the data stays the same. */
const mostReplacements = 10;

/** The `prefix` of the calls that an id would belong to. */
export function prefixOfCall(callId: string): string {
  return callId.split('_', 1)[0];
}

/** One surface's calls of the agent's functions, and their answers. */
export class AgentCalls {
  /** Starts each id. It differs after a restore, when an answer to an earlier call may still arrive. */
  readonly prefix = Math.random().toString(36).slice(2);

  private readonly waiting = new Map<string, Answer>();
  private readonly answersByCall = new Map<string, Answer>();
  private callsMade = 0;
  private callsSinceChange = 0;
  private seenChanges = 0;

  constructor(
    private readonly surface: SurfaceModel,
    private readonly send: (message: A2uiClientMessage) => Promise<boolean> | boolean,
  ) {}

  /** The answer to a call, which is made once for each set of arguments. Reactive. */
  value(call: AgentCall): Json {
    const key = JSON.stringify(call);
    let answer = this.answersByCall.get(key);
    if (!answer) {
      this.countCall();
      this.answersByCall.set(key, (answer = this.call(call)));
      if (this.answersByCall.size > mostOpenCalls) {
        this.answersByCall.delete(this.answersByCall.keys().next().value!);
      }
    }
    const result = answer();
    if (!result) throw new Pending();
    if (result.error === undefined) return result.value ?? null;
    throw new Refusal(
      `The agent's function ${call.name} failed: ${result.error}`,
      'INVALID_FUNCTION_CALL',
    );
  }

  /** Makes a call, whether or not it was made before. */
  call(call: AgentCall): Answer {
    const {id, dialect} = this.surface;
    if (this.waiting.size >= mostOpenCalls)
      throw new Refusal(`At most ${mostOpenCalls} calls may await the agent.`, 'LIMIT_EXCEEDED');
    const callId = `${this.prefix}_${++this.callsMade}`;
    const answer: Answer = signal(undefined);
    this.waiting.set(callId, answer);
    // A view may be asking, and a transport must not run in the middle of change detection.
    queueMicrotask(async () => {
      const wasSent = await this.send(encodeAgentCall(dialect, id, callId, call));
      if (!wasSent) this.answer({callId, error: 'it could not be reached.'});
    });
    return answer;
  }

  /** A value with more calls than are remembered would otherwise ask for them for ever. */
  private countCall(): void {
    const {changes} = this.surface.data;
    if (changes !== this.seenChanges) [this.seenChanges, this.callsSinceChange] = [changes, 0];
    if (++this.callsSinceChange > mostOpenCalls * mostReplacements) {
      throw new Refusal("The agent's functions are called too often.", 'LIMIT_EXCEEDED');
    }
  }

  /** Takes an answer, if the call was this surface's. */
  answer(result: CallResult): boolean {
    this.waiting.get(result.callId)?.set(result);
    return this.waiting.delete(result.callId);
  }
}

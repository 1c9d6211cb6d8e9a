import type {A2uiAgentEvent, A2uiTransport} from 'a2ui-renderer';
import {actionOf, type A2uiAction, type A2uiClientMessage} from 'a2ui-renderer/protocol';
import {Subject, type Observable} from 'rxjs';

/** How a scripted agent answers. Each reply is a message, a list of messages, or nothing. */
export interface A2uiScript {
  onAction?(action: A2uiAction): unknown;
  onQuestion?(text: string): unknown;
}

/**
 * A transport for tests: it says what the test tells it to, and records what it is sent.
 *
 * ```ts
 * const agent = new A2uiScriptedAgent();
 * ui.connect(agent);
 * agent.emit(messages);
 * ```
 */
export class A2uiScriptedAgent implements A2uiTransport {
  private readonly messages = new Subject<unknown>();
  private readonly events = new Subject<A2uiAgentEvent>();

  readonly messages$: Observable<unknown> = this.messages.asObservable();
  readonly events$: Observable<A2uiAgentEvent> = this.events.asObservable();
  /** Every message that the renderer sent, in its wire format. */
  readonly sent: A2uiClientMessage[] = [];
  /** Everything that the user typed into a chat. */
  readonly questions: string[] = [];

  constructor(private readonly script: A2uiScript = {}) {}

  /** Sends the renderer a message or a list of them. */
  emit(messages: unknown): void {
    this.messages.next(messages);
  }

  /** Sends the renderer an event, such as prose or the end of a turn. */
  event(event: A2uiAgentEvent): void {
    this.events.next(event);
  }

  /** Sends the renderer one whole turn. */
  turn(messages: unknown): void {
    this.event({type: 'turnStart'});
    if (messages !== undefined) this.emit(messages);
    this.event({type: 'turnEnd', outcome: 'completed'});
  }

  /** The actions among what was sent, in whichever version. */
  actions(): A2uiAction[] {
    return this.sent.flatMap(message => actionOf(message) ?? []);
  }

  send(message: A2uiClientMessage): unknown {
    this.sent.push(message);
    const action = actionOf(message);
    if (action && this.script.onAction) this.turn(this.script.onAction(action));
    return undefined;
  }

  ask(text: string): void {
    this.questions.push(text);
    if (this.script.onQuestion) this.turn(this.script.onQuestion(text));
  }
}

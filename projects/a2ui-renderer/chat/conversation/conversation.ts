import {
  computed,
  DestroyRef,
  effect,
  inject,
  Injectable,
  signal,
  untracked,
  type Signal,
  type WritableSignal,
} from '@angular/core';
import {
  A2uiSurfaceService,
  type A2uiAgentEvent,
  type A2uiConnectionState,
  type A2uiFile,
  type A2uiSurfaceRef,
  type A2uiTransport,
} from 'a2ui-renderer';
import {encodeAction, type A2uiAction, type Json} from 'a2ui-renderer/protocol';
import {Subscription} from 'rxjs';
import {AnswerPlacement} from './answer-placement';
import {Approvals} from './approvals';
import {
  readSnapshot,
  saveTurn,
  snapshotFormat,
  type A2uiConversationSnapshot,
  type A2uiPane,
} from './conversation-snapshot';
import {SurfaceLocks} from './surface-locks';
import {Retries, type EarlierTry} from './retries';
import {Transcript} from './transcript';
import {
  hasCard,
  isPending,
  type A2uiChatApproval,
  type A2uiChatQuestion,
  type A2uiChatReply,
  type A2uiChatTurn,
} from './turn';

/**
 * One conversation with an agent: its turns, and the surface that is open on the canvas. Provide it
 * beside the `A2uiSurfaceService` that holds its surfaces.
 *
 * ```ts
 * inject(A2uiConversation).connect(a2aTransport({url: '/agent'}));
 * ```
 */
@Injectable()
export class A2uiConversation {
  private readonly ui = inject(A2uiSurfaceService);
  private readonly transcript = new Transcript();
  private readonly transport = signal<A2uiTransport | undefined>(undefined);
  private readonly placement = new AnswerPlacement(this.transcript);
  private readonly surfacesByKey = computed(
    () => new Map(this.ui.surfaces().map(surface => [surface.key, surface])),
  );
  private readonly retries = new Retries(this.ui, this.transcript);
  private readonly locks = new SurfaceLocks(this.transcript);
  private readonly toolCalls = new Approvals(this.transcript);
  private revisions = 0;
  /** The action whose request is about to start. */
  private outgoing?: A2uiAction;
  private savedTransport?: Json;
  private link?: Subscription;

  /** The turns, oldest first. */
  readonly turns: Signal<readonly A2uiChatTurn[]> = this.transcript.turns.asReadonly();
  /** Whether an answer is under way. */
  readonly busy: Signal<boolean> = this.transcript.busy;
  /** What the agent says that it is doing, or an empty string. */
  readonly progress: Signal<string> = this.transcript.progress.asReadonly();
  /** The state of the transport's link, if it has one. */
  readonly connection: Signal<A2uiConnectionState | undefined> = computed(() =>
    this.transport()?.state?.(),
  );
  /** The surface that is open on the canvas. */
  readonly canvas: Signal<A2uiSurfaceRef | undefined> = computed(() =>
    this.surface(this.placement.canvasKey() ?? ''),
  );
  /** The half of a workspace that is shown where only one fits. */
  readonly pane: WritableSignal<A2uiPane> = this.placement.pane;
  /** What the user has typed and not yet sent. */
  readonly draft: WritableSignal<string> = signal('');
  /** The files that the user has attached and not yet sent. */
  readonly attachments: WritableSignal<readonly A2uiFile[]> = signal([]);
  /** The calls of the app's tools that wait for the user's word. */
  readonly approvals: Signal<readonly A2uiChatApproval[]> = this.toolCalls.pending.asReadonly();
  /** Changes whenever `snapshot()` would, also as the user types. */
  readonly revision: Signal<number> = computed(() => {
    for (const read of [
      this.ui.revision,
      this.turns,
      this.placement.canvasKey,
      this.pane,
      this.draft,
    ])
      read();
    return this.revisions++;
  });

  constructor() {
    this.ui.approve ??= call => {
      this.pane.set('chat');
      return this.toolCalls.request(call);
    };
    effect(() => this.transcript.keepSurfaces(this.surfacesByKey()));
    inject(DestroyRef).onDestroy(() => this.link?.unsubscribe());
    for (const surface of this.ui.surfaces()) this.placement.place(surface);
    this.ui.updates$.subscribe(surface => {
      this.placement.place(surface);
      this.locks.noteUpdate(surface);
    });
  }

  /** Talks to an agent, in place of any earlier one, until unsubscribed or destroyed. */
  connect(transport: A2uiTransport): Subscription {
    this.link?.unsubscribe();
    if (this.savedTransport !== undefined) transport.restore?.(this.savedTransport);
    const link = (this.link = new Subscription(() => {
      // Cancelling first lets the running turn hear of its end.
      if (this.busy()) this.stop();
      this.toolCalls.withdraw();
      this.savedTransport = transport.save?.();
      this.transport.set(undefined);
    }));
    this.transport.set(transport);
    link.add(transport.events$?.subscribe(event => this.receive(event)));
    link.add(this.ui.actions$.subscribe(action => this.noteAction(action)));
    link.add(this.ui.connect(transport));
    this.sendNextQuestion();
    return link;
  }

  /**
   * Asks the agent, as soon as it is connected and has finished its last answer. A `hidden` question
   * is one that the app asks: only its answer is shown.
   */
  ask(
    text: string,
    {hidden = false, files = []}: {hidden?: boolean; files?: readonly A2uiFile[]} = {},
  ): void {
    const question = text.trim();
    if (!question && !files.length) return;
    // An effect that asks must not come to depend on the turns, or it would ask for ever.
    untracked(() =>
      this.enqueue({
        question,
        said: hidden ? undefined : question,
        ...(files.length > 0 && {files}),
      }),
    );
  }

  /** Lets one of the `approvals` run, or refuses it. */
  decide(approval: A2uiChatApproval, isApproved: boolean): void {
    this.toolCalls.decide(approval, isApproved ? 'approved' : 'refused');
  }

  /** Answers an open question of the agent's. The answers go when each of a turn's has one. */
  reply(question: A2uiChatQuestion, reply: A2uiChatReply): void {
    const turn = this.turns().findLast(({status}) => status === 'needsInput');
    if (!turn?.questions?.includes(question) || question.reply) return;
    const questions = turn.questions.map(other => (other === question ? {...other, reply} : other));
    this.transcript.change(turn, {questions});
    if (questions.some(other => !other.reply)) return;
    const said = questions.map(({reply}) => reply!.said).join('\n');
    const answers = questions.flatMap(({id, reply}) =>
      reply!.value === undefined ? [] : [[id, reply!.value] as const],
    );
    this.enqueue({question: said, said, answers: Object.fromEntries(answers)});
  }

  /** Sends an action as a surface would, though past the interceptors. A failure shows in its turn. */
  act(action: A2uiAction): void {
    const transport = this.transport();
    if (!transport) throw new Error('Connect a conversation before you act in it.');
    const version = this.ui.surfaces().find(({id}) => id === action.surfaceId)?.version ?? 'v0.9';
    this.noteAction(action);
    Promise.resolve(transport.send(encodeAction(action, version))).catch(() => undefined);
  }

  /** Stops the answer that is under way, and withdraws the questions that wait for it. */
  stop(): void {
    for (const turn of this.turns()) {
      if (turn.status !== 'waiting') continue;
      this.transcript.change(turn, {status: 'cancelled'});
      this.settle(turn);
    }
    this.transport()?.cancel?.();
    this.toolCalls.withdraw();
  }

  /**
   * Whether a turn has ended, and has a question or a failed action to send again. One in which the
   * user approved a call has not: that would drop its record, and invite the same call again.
   */
  canRetry(turn: A2uiChatTurn): boolean {
    const hasRequest = turn.question !== undefined || !!this.retries.actions.get(turn.id);
    const hasActed = turn.parts.some(
      part => 'text' in part && part.approval?.status === 'approved',
    );
    return hasRequest && !hasActed && !isPending(turn) && !turn.files?.some(({url}) => !url);
  }

  /**
   * Drops a turn, with the surfaces that it alone holds, and sends its question or its action again.
   * If that try gets less far, what had arrived comes back.
   */
  retry(turn: A2uiChatTurn): void {
    const action = this.retries.actions.get(turn.id);
    if (!this.canRetry(turn) || (action && !this.transport())) return;
    this.toolCalls.withdraw();
    const earlier = this.retries.withdraw(turn);
    this.retries.actions.delete(turn.id);
    const {question, said, files, answers} = turn;
    if (question !== undefined) {
      this.enqueue({question, said, ...(files && {files}), ...(answers && {answers})}, earlier);
    } else if (action) {
      this.act(action);
      const again = this.transcript.running();
      if (again) this.retries.earlier.set(again.id, earlier);
    }
  }

  /** Shows a surface on the canvas. An answer whose root is a Canvas opens by itself. */
  open(surface: A2uiSurfaceRef): void {
    this.placement.open(surface);
  }

  /** The surface that a turn's part names, unless the agent has deleted it. Reactive. */
  surface(key: string): A2uiSurfaceRef | undefined {
    return this.surfacesByKey().get(key);
  }

  /** The latest turn that a surface answers. Reactive. */
  turnOf(surface: A2uiSurfaceRef): A2uiChatTurn | undefined {
    return this.transcript.turnOf(surface.key);
  }

  /** Whether `withSurfaceLocking` has locked a surface. Reactive. */
  isLocked(surface: A2uiSurfaceRef): boolean {
    return this.locks.isLocked(surface);
  }

  /** The conversation as versioned JSON. An unfinished turn is saved as stopped. */
  snapshot(): A2uiConversationSnapshot {
    return {
      format: snapshotFormat,
      turns: this.turns().map(saveTurn),
      surfaces: this.ui.snapshot(),
      canvas: this.placement.canvasKey(),
      pane: this.pane(),
      draft: this.draft(),
      transport: this.transport()?.save?.() ?? this.savedTransport,
    };
  }

  /**
   * Replaces the conversation with a snapshot. Call it before `connect`.
   *
   * @throws If the snapshot is damaged or of a newer format. Nothing changes then.
   */
  restore(snapshot: unknown): void {
    if (this.transport()) throw new Error('Restore a conversation before you connect it.');
    const saved = readSnapshot(snapshot);
    this.ui.restore(saved.surfaces);
    this.toolCalls.withdraw();
    this.transcript.reset(saved.turns);
    this.retries.clear();
    this.placement.canvasKey.set(saved.canvas);
    this.pane.set(saved.pane);
    this.draft.set(saved.draft);
    this.savedTransport = saved.transport;
  }

  private enqueue(
    request: Pick<A2uiChatTurn, 'question' | 'said' | 'files' | 'answers'>,
    earlier?: EarlierTry,
  ): void {
    const {id} = this.transcript.add({...request, status: 'waiting'});
    if (earlier) this.retries.earlier.set(id, earlier);
    this.pane.set('chat');
    this.sendNextQuestion();
  }

  private noteAction(action: A2uiAction): void {
    this.outgoing = action;
    queueMicrotask(() => (this.outgoing = undefined));
    this.placement.expectAnswer(action.surfaceId);
    this.locks.noteAction(action);
    if (action.userMessage) this.transcript.addAction(action.userMessage);
  }

  private receive(event: A2uiAgentEvent): void {
    const running = this.transcript.running();
    this.transcript.apply(event);
    if (event.type === 'text' || event.type === 'file') this.locks.noteAnswer();
    if (event.type === 'text' && !running) this.placement.revealChat();
    if (event.type === 'turnStart' && this.outgoing) {
      // Of requests that share a turn, nothing tells which one failed.
      this.retries.actions.set(this.transcript.running()!.id, running ? undefined : this.outgoing);
    }
    if (event.type !== 'turnEnd') return;
    if (event.outcome !== 'completed') this.locks.stopWaiting();
    if (running) this.settle(running);
    const needsUser =
      event.outcome === 'failed' || event.outcome === 'offline' || event.questions?.some(hasCard);
    if (needsUser) this.pane.set('chat');
    else if (running?.parts.length) this.placement.revealChat();
    // Other listeners must hear of this turn's end before they hear of the next one's start.
    queueMicrotask(() => this.sendNextQuestion());
  }

  private settle(before: A2uiChatTurn): void {
    const turn = this.turns().findLast(({id}) => id === before.id);
    if (turn && isPending(turn)) return;
    // A turn that is gone was completed, with nothing to show.
    for (const {key} of this.retries.settle(turn ?? {...before, status: 'completed'})) {
      if (this.surface(key)?.rootType() === 'Canvas') this.placement.canvasKey.set(key);
    }
  }

  private sendNextQuestion(): void {
    const transport = this.transport();
    const turn = this.turns().find(({status}) => status === 'waiting');
    if (!transport || turn?.question === undefined || this.transcript.running()) return;
    if (!transport.ask) {
      this.transcript.change(turn, {status: 'failed', message: 'The transport has no `ask`.'});
    } else {
      this.transcript.change(turn, {status: transport.events$ ? 'running' : 'completed'});
      this.placement.expectAnswer();
      this.locks.stopWaiting();
      const {question, files, answers} = turn;
      if (files || answers) transport.ask(question, {files, answers});
      else transport.ask(question);
    }
    this.sendNextQuestion();
  }
}

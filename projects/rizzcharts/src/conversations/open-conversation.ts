import {computed, effect, inject, signal, untracked} from '@angular/core';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiConversation} from 'a2ui-renderer/chat';
import type {Subscription} from 'rxjs';
import {CREATE_TRANSPORT, type AgentTransport} from '../agent/transport';
import {STRINGS} from '../language/strings';
import type {Summary} from '../storage/backend';
import {SyncedDocument} from '../storage/synced-document';
import {maxTitleLength} from '../ui/title-field';
import {conversationPrefix, readConversation, type SavedConversation} from './saved-conversation';

// Saving a long conversation takes a while, so it waits for a pause in typing.
const saveDelayMs = 1000;

/** A conversation that this tab has open. It outlives its page until its answer is whole and saved. */
export class OpenConversation {
  readonly ui = inject(A2uiSurfaceService);
  readonly conversation = inject(A2uiConversation);
  /** Made on connecting, when it is known which agent this is. */
  readonly transport = signal<AgentTransport | undefined>(undefined);
  readonly document: SyncedDocument;
  /** How many pages and edits are using it. */
  readonly users = signal(0);
  /** Whether another tab or device has deleted it. */
  readonly isDeleted = signal(false);

  private readonly strings = inject(STRINGS);
  private readonly createTransport = inject(CREATE_TRANSPORT);
  private readonly name = signal<string | undefined>(undefined);
  /** The turns that were last loaded, and their time if they were stored. */
  private readonly loaded = signal({turns: this.conversation.turns(), updatedAt: 0});
  private readonly notedTurns = signal(this.conversation.turns());
  private link?: Subscription;

  /** The user's name for it, or else the first thing that they said. */
  readonly title = computed(
    () =>
      this.name() ??
      this.conversation
        .turns()
        .find(turn => turn.said)
        ?.said?.slice(0, maxTitleLength) ??
      this.strings.newConversation,
  );

  private readonly updatedAt = computed(() => {
    const {turns, updatedAt} = this.loaded();
    return (this.conversation.turns() === turns && updatedAt) || Date.now();
  });

  /** Its row in the list. An overview that nobody has followed up is better fetched afresh. */
  readonly summary = computed((): Summary | undefined => {
    const turns = this.conversation.turns();
    const isFollowedUp = turns.some((turn, index) => index > 0 || turn.said || !turn.question);
    const isWorthKeeping =
      this.loaded().updatedAt || this.document.version || isFollowedUp || this.conversation.draft();
    if (!isWorthKeeping || this.isDeleted() || this.document.state() !== 'ready') return undefined;
    const questions = turns.flatMap(turn => turn.said ?? []);
    return {title: this.title(), updatedAt: this.updatedAt(), questions};
  });

  /** Whether closing it would lose nothing. */
  readonly isSpare = computed(
    () =>
      !this.users() &&
      !this.conversation.busy() &&
      !this.document.isChanged() &&
      this.conversation.turns() === this.notedTurns(),
  );

  constructor(readonly id: string) {
    this.document = new SyncedDocument(conversationPrefix + id, {
      value: () => this.value(),
      show: value => this.show(value),
      isBusy: this.conversation.busy,
    });
    effect(() => {
      const turns = this.conversation.turns();
      untracked(() => {
        if (turns !== this.notedTurns()) this.document.noteChange();
        this.notedTurns.set(turns);
      });
    });
  }

  /** Connects to the agent, or tries again. */
  connect(): void {
    const transport = this.transport() ?? this.createTransport(this.conversation.canvas);
    this.transport.set(transport);
    this.link = this.conversation.connect(transport);
  }

  /** Saves soon, if the user has changed anything. */
  noteInput(): void {
    this.document.noteChange(saveDelayMs);
  }

  /** An empty name gives it back its first question as its title. */
  rename(name: string): void {
    this.name.set(name || undefined);
    this.document.noteChange();
  }

  value(): SavedConversation | undefined {
    const {title, updatedAt = 0} = this.summary() ?? {};
    if (title === undefined) return undefined;
    return {title, name: this.name(), updatedAt, snapshot: this.conversation.snapshot()};
  }

  private show(value: unknown): void {
    if (value === undefined) return this.isDeleted.set(this.document.state() !== 'loading');
    const {name, updatedAt, snapshot} = readConversation(value);
    this.link?.unsubscribe();
    this.conversation.restore(snapshot);
    if (this.link) this.connect();
    const turns = this.conversation.turns();
    this.name.set(name);
    this.loaded.set({turns, updatedAt: updatedAt || Date.now()});
    this.notedTurns.set(turns);
  }
}

import {effect, inject, Injectable, signal, type OnDestroy} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {ActivatedRoute} from '@angular/router';
import {A2uiConversation} from 'a2ui-renderer/chat';
import {debounceTime, fromEvent, merge, Subject} from 'rxjs';
import {STRINGS} from '../language/strings';
import {Store} from '../storage/store';
import {ConversationStore, parseConversation} from './conversation-store';

// Saving a long conversation takes a while, so it waits for a pause in typing or streaming.
const saveDelayMs = 600;
const maxTitleLength = 120;

/** Restores the page's conversation and keeps it saved. It overwrites only what it has read. */
@Injectable()
export class ConversationKeeper implements OnDestroy {
  readonly id: string = inject(ActivatedRoute).snapshot.params['id'];
  /** Why the conversation is no longer saved. */
  readonly problem = signal<'damaged' | 'changedElsewhere' | undefined>(undefined);

  private readonly conversation = inject(A2uiConversation);
  private readonly conversations = inject(ConversationStore);
  private readonly strings = inject(STRINGS);
  private readonly changes$ = new Subject<void>();
  private stored = this.conversations.read(this.id);
  private savedSnapshot = '';
  private savedTurns = this.conversation.turns();
  private updatedAt = 0;
  private changed = false;

  constructor() {
    this.restore();
    effect(() => {
      if (this.conversation.turns() !== this.savedTurns) this.noteChange();
    });
    merge(
      this.changes$.pipe(debounceTime(saveDelayMs)),
      fromEvent(window, 'pagehide'),
      fromEvent(document, 'visibilitychange'),
    )
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.save());
    inject(Store)
      .changes$.pipe(takeUntilDestroyed())
      .subscribe(() => this.checkForOtherTab());
  }

  ngOnDestroy(): void {
    this.save();
  }

  /** The first thing that the user said. */
  title(): string {
    const said = this.conversation.turns().find(turn => turn.said)?.said;
    return said?.slice(0, maxTitleLength) ?? this.strings.newConversation;
  }

  /** Saves soon. Merely opening a conversation saves nothing, and so disturbs no other tab. */
  noteChange(): void {
    this.changed = true;
    this.changes$.next();
  }

  private restore(): void {
    if (this.stored === undefined) return;
    try {
      const saved = parseConversation(this.stored);
      this.conversation.restore(saved?.snapshot);
      this.savedSnapshot = JSON.stringify(saved?.snapshot);
      this.savedTurns = this.conversation.turns();
      this.updatedAt = saved?.updatedAt ?? 0;
    } catch (error) {
      console.warn(error);
      this.problem.set('damaged');
    }
  }

  private save(): void {
    this.checkForOtherTab();
    if (!this.changed || this.problem() || !this.isWorthKeeping()) return;
    this.changed = false;
    const snapshot = this.conversation.snapshot();
    const snapshotText = JSON.stringify(snapshot);
    if (snapshotText === this.savedSnapshot) return;

    if (this.conversation.turns() !== this.savedTurns || !this.updatedAt)
      this.updatedAt = Date.now();
    this.savedTurns = this.conversation.turns();
    this.savedSnapshot = snapshotText;
    this.stored = JSON.stringify({title: this.title(), updatedAt: this.updatedAt, snapshot});
    this.conversations.write(this.id, this.stored);
  }

  /** An overview that nobody has followed up is better fetched afresh than listed. */
  private isWorthKeeping(): boolean {
    const {turns, draft} = this.conversation;
    const followedUp = turns().some((turn, index) => index > 0 || turn.said || !turn.question);
    return this.stored !== undefined || followedUp || !!draft();
  }

  private checkForOtherTab(): void {
    if (this.conversations.read(this.id) !== this.stored) this.problem.set('changedElsewhere');
  }
}

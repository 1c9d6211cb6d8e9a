import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2uiConversation} from '../conversation/conversation';
import type {A2uiChatTurn} from '../conversation/turn';
import {glyphs} from '../glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';
import {announceAnswers} from './announce-answers';
import type {A2uiAnswerActions} from './answer-actions';
import {A2uiTurnView} from './turn-view';
import {A2uiFollowEnd} from './follow-end';

/** How many turns are drawn at first, and how many more on request. */
const pageSize = 20;
/** Where the agent adds turns unasked, old ones also leave the page after this many. */
const mostUnasked = 200;

/** The scrolling list of turns, with suggested questions at its end. */
@Component({
  selector: 'a2ui-chat-log',
  imports: [A2uiGlyph, A2uiTurnView, A2uiFollowEnd],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './chat-log.html',
  styleUrl: './chat-log.scss',
})
export class A2uiChatLog {
  readonly suggestions = input<readonly string[]>([]);
  readonly readOnly = input(false);
  readonly actions = input<A2uiAnswerActions>();

  protected readonly glyphs = glyphs;
  protected readonly conversation = inject(A2uiConversation);
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly scroll = viewChild.required(A2uiFollowEnd);
  private readonly scroller = viewChild.required<unknown, ElementRef<HTMLElement>>(A2uiFollowEnd, {
    read: ElementRef,
  });

  private readonly lastQuestion = computed(
    () => this.conversation.turns().findLast(turn => turn.question !== undefined)?.id,
  );
  private readonly epoch = computed(
    () => `${this.lastQuestion()} ${Math.floor(this.conversation.turns().length / mostUnasked)}`,
  );
  // Old turns leave the page when a question is asked, and so not while they are being read.
  protected readonly firstShown = linkedSignal({
    source: this.epoch,
    computation: () => Math.max(0, untracked(this.conversation.turns).length - pageSize),
  });
  protected readonly shownTurns = computed(() =>
    this.conversation.turns().slice(this.firstShown()),
  );
  protected readonly openSuggestions = computed(() => {
    if (this.readOnly() || this.conversation.busy()) return [];
    const asked = new Set(this.conversation.turns().map(turn => turn.question));
    return this.suggestions().filter(suggestion => !asked.has(suggestion));
  });

  constructor() {
    announceAnswers();
    effect(() => {
      this.lastQuestion();
      this.scroll().following.set(true);
    });
  }

  protected showEarlier(): void {
    this.scroll().following.set(false);
    this.firstShown.update(first => Math.max(0, first - pageSize));
    if (!this.firstShown()) this.keepFocus();
  }

  protected showLatest(): void {
    this.scroll().follow();
    this.keepFocus();
  }

  protected ask(question: string): void {
    this.conversation.ask(question);
    this.keepFocus();
  }

  protected retry(turn: A2uiChatTurn): void {
    this.conversation.retry(turn);
    this.keepFocus();
  }

  /** Takes the focus from a button that is about to go, which would drop it to the page. */
  protected keepFocus(): void {
    this.scroller().nativeElement.focus({preventScroll: true});
  }
}

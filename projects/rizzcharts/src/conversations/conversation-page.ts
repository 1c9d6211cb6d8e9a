import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  isDevMode,
  untracked,
} from '@angular/core';
import {ActivatedRoute, Router} from '@angular/router';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiChatWorkspace, A2uiConversation} from 'a2ui-renderer/chat';
import {AgentIdentity} from '../agent/agent-identity';
import {Session} from '../agent/session';
import {PinBar} from '../board/pin-bar';
import {DataInUse} from '../data/data-in-use';
import {FileDrop} from '../data/file-drop';
import {STRINGS} from '../language/strings';
import {PageHeading} from '../shell/page-heading';
import {browserStorage} from '../storage/browser-storage';
import {explainFailure} from '../storage/explain-failure';
import {Store} from '../storage/store';
import {Notice} from '../ui/notice';
import {ConversationStore} from './conversation-store';
import {OpenConversation} from './open-conversation';

/** One conversation, beside its canvas. */
@Component({
  selector: 'rizz-conversation-page',
  imports: [A2uiChatWorkspace, FileDrop, Notice, PinBar],
  providers: [
    {
      provide: OpenConversation,
      useFactory: () =>
        inject(ConversationStore).acquire(inject(ActivatedRoute).snapshot.params['id']),
    },
    {provide: A2uiSurfaceService, useFactory: () => inject(OpenConversation).ui},
    {provide: A2uiConversation, useFactory: () => inject(OpenConversation).conversation},
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // On the document, because a surface's dialogs and pickers open outside this element.
  host: {
    '(document:input)': 'open.noteInput()',
    '(document:click)': 'open.noteInput()',
    '(document:keyup)': 'open.noteInput()',
  },
  styles: `
    :host {
      display: contents;
    }

    a2ui-chat-workspace {
      flex: 1;
      min-block-size: 0;
    }
  `,
  templateUrl: './conversation-page.html',
})
export class ConversationPage {
  protected readonly strings = inject(STRINGS);
  protected readonly conversation = inject(A2uiConversation);
  protected readonly open = inject(OpenConversation);
  protected readonly agent = inject(AgentIdentity);
  protected readonly data = inject(DataInUse);
  protected readonly session = inject(Session);
  protected readonly router = inject(Router);
  protected readonly store = inject(Store);
  protected readonly explainFailure = explainFailure;
  protected readonly split = Number(browserStorage.read('split')) || 35;
  protected readonly isDevMode = isDevMode();
  /** Whether the agent's card could not be had. Any later failure shows in its own turn. */
  protected readonly unreachable = computed(() => {
    const card = this.open.transport()?.card;
    return this.conversation.connection() === 'failed' && card && !card();
  });

  private readonly failing = computed(
    () => this.unreachable() || this.conversation.turns().at(-1)?.status === 'failed',
  );

  constructor() {
    const heading = inject(PageHeading);
    const conversations = inject(ConversationStore);
    inject(DestroyRef).onDestroy(() => conversations.release(this.open));

    effect(() => {
      const isDue = this.open.document.state() === 'ready' && !this.open.transport();
      if (isDue) untracked(() => this.open.connect());
    });
    effect(() => {
      if (this.open.isDeleted()) void this.router.navigateByUrl('/new', {replaceUrl: true});
    });
    effect(() => heading.text.set(this.open.title()));
    effect(() => {
      if (this.failing()) void this.session.check();
    });
    effect(() => {
      const card = this.open.transport()?.card?.();
      if (!card) return;
      this.agent.card.set(card);
      if (this.agent.isRizzCharts()) untracked(() => this.openWithOverview());
    });
  }

  protected rememberSplit(split: number): void {
    browserStorage.write('split', split.toFixed());
  }

  private openWithOverview(): void {
    if (this.conversation.turns().length) return;
    this.conversation.ask(this.strings.overviewQuestion, {hidden: true});
  }
}

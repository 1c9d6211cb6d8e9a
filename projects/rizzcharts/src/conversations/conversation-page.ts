import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  isDevMode,
  untracked,
} from '@angular/core';
import {Router} from '@angular/router';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiChatWorkspace, A2uiConversation} from 'a2ui-renderer/chat';
import {AgentIdentity} from '../agent/agent-identity';
import {Session} from '../agent/session';
import {CREATE_TRANSPORT} from '../agent/transport';
import {PinBar} from '../board/pin-bar';
import {STRINGS} from '../language/strings';
import {PageHeading} from '../shell/page-heading';
import {browserStorage} from '../storage/browser-storage';
import {Notice} from '../ui/notice';
import {ConversationKeeper} from './conversation-keeper';

/** One conversation, beside its canvas. */
@Component({
  selector: 'rizz-conversation-page',
  imports: [A2uiChatWorkspace, Notice, PinBar],
  providers: [A2uiSurfaceService, A2uiConversation, ConversationKeeper],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // On the document, because a surface's dialogs and pickers open outside this element.
  host: {
    '(document:input)': 'keeper.noteChange()',
    '(document:click)': 'keeper.noteChange()',
    '(document:keyup)': 'keeper.noteChange()',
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
  protected readonly keeper = inject(ConversationKeeper);
  protected readonly agent = inject(AgentIdentity);
  protected readonly session = inject(Session);
  protected readonly router = inject(Router);
  protected readonly location = location;
  protected readonly split = Number(browserStorage.read('split')) || 35;
  protected readonly transport = inject(CREATE_TRANSPORT)(this.conversation.canvas);
  protected readonly isDevMode = isDevMode();
  /** Whether the agent's card could not be had. Any later failure shows in its own turn. */
  protected readonly unreachable = computed(
    () =>
      this.conversation.connection() === 'failed' && this.transport.card && !this.transport.card(),
  );

  private readonly failing = computed(
    () => this.unreachable() || this.conversation.turns().at(-1)?.status === 'failed',
  );

  constructor() {
    const heading = inject(PageHeading);
    if (!this.keeper.problem()) this.conversation.connect(this.transport);

    effect(() => heading.text.set(this.keeper.title()));
    effect(() => {
      if (this.failing()) void this.session.check();
    });
    effect(() => {
      const card = this.transport.card?.();
      if (!card) return;
      this.agent.card.set(card);
      if (this.agent.isRizzCharts()) untracked(() => this.openWithOverview());
    });
  }

  protected rememberSplit(split: number): void {
    browserStorage.write('split', split.toFixed());
  }

  private openWithOverview(): void {
    if (this.keeper.problem() || this.conversation.turns().length) return;
    this.conversation.ask(this.strings.overviewQuestion, {hidden: true});
  }
}

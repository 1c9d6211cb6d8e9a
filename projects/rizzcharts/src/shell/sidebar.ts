import {ChangeDetectionStrategy, Component, inject, output} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {RouterLink, RouterLinkActive} from '@angular/router';
import {AgentIdentity} from '../agent/agent-identity';
import {Session} from '../agent/session';
import {BoardStore} from '../board/board-store';
import {ConversationList} from '../conversations/conversation-list';
import {injectEntryWords} from '../data/words/entry-words';
import {switchLanguage} from '../language/language';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {SignOut} from './sign-out';

/** Leads to the board and to each conversation. */
@Component({
  selector: 'rizz-sidebar',
  imports: [ConversationList, Icon, MatButton, RouterLink, RouterLinkActive, SignOut],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './sidebar.html',
  styleUrl: './sidebar.scss',
})
export class Sidebar {
  readonly navigated = output();

  protected readonly strings = inject(STRINGS);
  protected readonly dataWords = injectEntryWords();
  protected readonly agent = inject(AgentIdentity);
  protected readonly board = inject(BoardStore);
  protected readonly session = inject(Session);
  protected readonly switchLanguage = switchLanguage;
}

import {ChangeDetectionStrategy, Component, inject, output} from '@angular/core';
import {MatButton, MatIconButton} from '@angular/material/button';
import {Router, RouterLink, RouterLinkActive} from '@angular/router';
import {Session} from '../agent/session';
import {BoardStore} from '../board/board-store';
import {ConversationStore} from '../conversations/conversation-store';
import {switchLanguage} from '../language/language';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {Undo} from '../ui/undo';

/** Leads to the board and to each conversation. */
@Component({
  selector: 'rizz-sidebar',
  imports: [Icon, MatButton, MatIconButton, RouterLink, RouterLinkActive],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './sidebar.html',
  styleUrl: './sidebar.scss',
})
export class Sidebar {
  readonly navigated = output();

  protected readonly strings = inject(STRINGS);
  protected readonly conversations = inject(ConversationStore);
  protected readonly board = inject(BoardStore);
  protected readonly session = inject(Session).details;
  protected readonly switchLanguage = switchLanguage;
  private readonly router = inject(Router);
  private readonly undo = inject(Undo);

  protected async remove(id: string): Promise<void> {
    // An open conversation saves itself on closing, so it closes first.
    if (this.router.url === `/c/${id}`) await this.router.navigateByUrl('/new');
    await this.undo.offer(this.strings.conversationDeleted, this.conversations.remove(id));
  }
}

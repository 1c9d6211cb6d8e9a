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
import {Store} from '../storage/store';
import {Icon} from '../ui/icon';

/** Someone who signs out is about to walk away, and cannot wait for a frozen agent. */
const saveWaitMs = 5000;

/** Leads to the board and to each conversation. */
@Component({
  selector: 'rizz-sidebar',
  imports: [ConversationList, Icon, MatButton, RouterLink, RouterLinkActive],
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
  private readonly store = inject(Store);

  protected async signOut(event: Event, form: HTMLFormElement): Promise<void> {
    event.preventDefault();
    const isSaved = await new Promise<boolean>(resolve => {
      void this.store.saveAll().then(resolve);
      setTimeout(resolve, saveWaitMs, false);
    });
    if (!isSaved && !confirm(this.strings.signOutUnsaved)) return;
    this.session.signOut();
    this.store.forget();
    form.submit();
  }
}

import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  LOCALE_ID,
  output,
  signal,
} from '@angular/core';
import {MatButton, MatIconButton} from '@angular/material/button';
import {Router, RouterLink, RouterLinkActive} from '@angular/router';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {SingleClick} from '../ui/single-click';
import {TitleField} from '../ui/title-field';
import {Undo} from '../ui/undo';
import {ConversationStore} from './conversation-store';

const pageSize = 100;

/** The user's conversations, to search, open, rename and delete. */
@Component({
  selector: 'rizz-conversation-list',
  imports: [Icon, MatButton, MatIconButton, RouterLink, RouterLinkActive, SingleClick, TitleField],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './conversation-list.html',
  styleUrl: './conversation-list.scss',
})
export class ConversationList {
  readonly navigated = output();

  protected readonly strings = inject(STRINGS);
  protected readonly conversations = inject(ConversationStore);
  private readonly router = inject(Router);
  private readonly undo = inject(Undo);
  private readonly locale = inject(LOCALE_ID);
  private readonly injector = inject(Injector);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly search = signal('');
  protected readonly limit = signal(pageSize);
  /** The id of the conversation whose title is being edited. */
  protected readonly renaming = signal<string | undefined>(undefined);
  protected readonly matches = computed(() => {
    const words = fold(this.search()).split(/\s+/).filter(Boolean);
    return (this.conversations.list() ?? []).filter(({title, questions = []}) => {
      const text = words.length ? fold([title, ...questions].join('\n')) : '';
      return words.every(word => text.includes(word));
    });
  });

  /** The time for today, and else the day. */
  protected when(updatedAt: number): string {
    const date = new Date(updatedAt);
    const isToday = date.toDateString() === new Date().toDateString();
    if (!isToday) return date.toLocaleDateString(this.locale, {dateStyle: 'medium'});
    return this.strings.todayAt(date.toLocaleTimeString(this.locale, {timeStyle: 'short'}));
  }

  protected isoOf(updatedAt: number): string {
    return new Date(updatedAt).toISOString();
  }

  protected showMore(): void {
    this.limit.update(limit => limit + pageSize);
  }

  protected endRenaming(id: string, name: string | undefined): void {
    this.renaming.set(undefined);
    if (name !== undefined)
      this.conversations.rename(id, name).catch(error => this.undo.tellFailure(error));
  }

  protected focusLink(row: HTMLElement): void {
    afterNextRender(() => row.querySelector('a')?.focus(), {injector: this.injector});
  }

  protected async remove(id: string): Promise<void> {
    const heading = this.element.querySelector('h2')!;
    if (this.router.url === `/c/${id}`) await this.router.navigateByUrl('/new');
    try {
      const undo = await this.conversations.remove(id);
      await this.undo.offer(this.strings.conversationDeleted, undo, heading);
    } catch (error) {
      await this.undo.tellFailure(error);
    }
  }
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

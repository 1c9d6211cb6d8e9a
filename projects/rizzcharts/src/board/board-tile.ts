import {CdkDragHandle} from '@angular/cdk/drag-drop';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  LOCALE_ID,
  output,
  signal,
  untracked,
  viewChild,
  type OnInit,
} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {MatIconButton} from '@angular/material/button';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import type {A2uiAction} from 'a2ui-renderer/protocol';
import {NEVER} from 'rxjs';
import {ConversationStore} from '../conversations/conversation-store';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import {SingleClick} from '../ui/single-click';
import {TitleField} from '../ui/title-field';
import {Undo} from '../ui/undo';
import {BoardPeriod} from './board-period';
import {BoardStore} from './board-store';
import {fitToPaper} from './fit-to-paper';
import type {Pin} from './saved-board';
import {TileAnswer} from './tile-answer';

/** One pinned answer, kept up to date, with the buttons that arrange it. */
@Component({
  selector: 'rizz-board-tile',
  imports: [
    A2uiMarkdown,
    A2uiSurface,
    CdkDragHandle,
    Icon,
    MatIconButton,
    Notice,
    SingleClick,
    TitleField,
  ],
  providers: [A2uiSurfaceService, TileAnswer],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'article',
    '[attr.aria-label]': 'name()',
    '[attr.aria-busy]': '!!answer.refreshing()',
    '(window:beforeprint)': 'fitToPaper()',
    '[class.wide]': 'pin().wide',
  },
  templateUrl: './board-tile.html',
  styleUrl: './board-tile.scss',
})
export class BoardTile implements OnInit {
  readonly pin = input.required<Pin>();
  /** Changes whenever the same query may have another answer. */
  readonly edition = input.required<string>();
  readonly first = input(false);
  readonly last = input(false);
  /** Emits the number of places to move by. */
  readonly moved = output<number>();
  readonly removed = output();

  protected readonly strings = inject(STRINGS);
  protected readonly ui = inject(A2uiSurfaceService);
  protected readonly answer = inject(TileAnswer);
  protected readonly board = inject(BoardStore);
  protected readonly period = inject(BoardPeriod).value;
  private readonly conversations = inject(ConversationStore);
  private readonly undo = inject(Undo);
  private readonly injector = inject(Injector);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly locale = inject(LOCALE_ID);
  private readonly renameButton = viewChild.required<unknown, ElementRef<HTMLElement>>('rename', {
    read: ElementRef,
  });

  protected readonly isRenaming = signal(false);
  protected readonly name = computed(() => {
    const title = this.ui.surfaces().at(0)?.data()['title'];
    return this.pin().title || (typeof title === 'string' ? title : this.pin().name);
  });
  protected readonly updated = computed(() =>
    new Date(this.answer.updatedAt()).toLocaleString(this.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
  );

  constructor() {
    // An action's answer needs a conversation.
    this.ui.connect({messages$: NEVER, send: () => undefined});
    this.ui.actions$.pipe(takeUntilDestroyed()).subscribe(action => this.openInChat(action));
    // A question that is asked again may cost a model's time, or do something, so it waits for a click.
    effect(() => {
      this.edition();
      this.period();
      untracked(() => this.pin().refresh && this.refresh());
    });
  }

  ngOnInit(): void {
    this.answer.showSaved(this.pin());
  }

  protected refresh(): void {
    void this.answer.refresh(this.pin(), this.period());
  }

  protected move(places: number, {currentTarget}: Event): void {
    this.moved.emit(places);
    // An element loses the focus when it is moved.
    afterNextRender(() => (currentTarget as HTMLElement).focus(), {injector: this.injector});
  }

  protected fitToPaper(): void {
    fitToPaper(this.element);
  }

  protected endRenaming(title: string | undefined): void {
    this.isRenaming.set(false);
    if (title !== undefined) this.board.update(this.pin().id, {title});
  }

  protected focusRenameButton(): void {
    this.renameButton().nativeElement.focus();
  }

  /** Starts a conversation whose first answer is this one, as it is now. */
  protected openInChat(action?: A2uiAction): void {
    const [{key}] = this.ui.surfaces();
    const turns = [{id: 0, said: this.name(), parts: [{surfaceKey: key}], status: 'completed'}];
    const surfaces = this.ui.snapshot();
    this.conversations
      .start(open => {
        open.conversation.restore({
          format: 1,
          turns,
          surfaces,
          canvas: key,
          pane: 'canvas',
          draft: '',
        });
        open.connect();
        if (action) open.conversation.act(action);
      })
      .catch(error => this.undo.tellFailure(error));
  }
}

import {CdkDragHandle} from '@angular/cdk/drag-drop';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  EnvironmentInjector,
  inject,
  Injector,
  input,
  LOCALE_ID,
  output,
  signal,
  untracked,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';
import {Session} from '../agent/session';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import {SingleClick} from '../ui/single-click';
import {askAgain} from './answer-snapshot';
import {BoardStore} from './board-store';
import type {Pin} from './saved-board';

/** One pinned answer, read-only, with the buttons that move, refresh and remove it. */
@Component({
  selector: 'rizz-board-tile',
  imports: [A2uiSurface, CdkDragHandle, Icon, MatIconButton, Notice, SingleClick],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {role: 'article', '[attr.aria-label]': 'pin().name'},
  templateUrl: './board-tile.html',
  styleUrl: './board-tile.scss',
})
export class BoardTile {
  readonly pin = input.required<Pin>();
  readonly first = input(false);
  readonly last = input(false);
  /** Emits the number of places to move by. */
  readonly moved = output<number>();
  readonly removed = output();

  protected readonly strings = inject(STRINGS);
  protected readonly ui = inject(A2uiSurfaceService);
  private readonly board = inject(BoardStore);
  private readonly session = inject(Session);
  private readonly injector = inject(Injector);
  private readonly appInjector = inject(EnvironmentInjector);
  private readonly locale = inject(LOCALE_ID);

  protected readonly refreshing = signal(false);
  protected readonly problem = signal('');
  private readonly updatedAt = computed(() => this.pin().updatedAt);
  protected readonly updated = computed(() =>
    new Date(this.updatedAt()).toLocaleString(this.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
  );

  constructor() {
    // Any edit of the board makes new pins, but only a new time means a new answer.
    effect(() => {
      this.updatedAt();
      untracked(() => this.show());
    });
  }

  protected move(places: number, {currentTarget}: Event): void {
    this.moved.emit(places);
    // An element loses the focus when it is moved.
    afterNextRender(() => (currentTarget as HTMLElement).focus(), {injector: this.injector});
  }

  protected async refresh(): Promise<void> {
    if (this.refreshing()) return;
    const pin = this.pin();
    this.refreshing.set(true);
    this.problem.set('');
    const snapshot = await askAgain(pin, this.appInjector);
    this.refreshing.set(false);
    if (snapshot) return this.board.update(pin.id, {snapshot, updatedAt: Date.now()});
    this.problem.set(this.strings.refreshFailed);
    await this.session.check();
  }

  private show(): void {
    try {
      this.ui.restore(this.pin().snapshot);
    } catch (error) {
      console.warn(error);
      this.problem.set(this.strings.pinDamaged);
    }
  }
}

import {LiveAnnouncer} from '@angular/cdk/a11y';
import {CdkDrag, CdkDropList} from '@angular/cdk/drag-drop';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  linkedSignal,
} from '@angular/core';
import {toSignal} from '@angular/core/rxjs-interop';
import {MatButton} from '@angular/material/button';
import {interval, map, startWith} from 'rxjs';
import {DataInUse} from '../data/data-in-use';
import {STRINGS} from '../language/strings';
import {PageHeading} from '../shell/page-heading';
import {explainFailure} from '../storage/explain-failure';
import {Store} from '../storage/store';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import {Undo} from '../ui/undo';
import {BoardPeriod} from './board-period';
import {PeriodPicker} from './period-picker';
import {BoardStore} from './board-store';
import type {Pin} from './saved-board';
import {BoardTile} from './board-tile';

/** The pinned answers, in the user's order. */
@Component({
  selector: 'rizz-board-page',
  imports: [BoardTile, CdkDrag, CdkDropList, Icon, MatButton, Notice, PeriodPicker],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {tabindex: '-1'},
  templateUrl: './board-page.html',
  styleUrl: './board-page.scss',
})
export class BoardPage {
  protected readonly strings = inject(STRINGS);
  protected readonly board = inject(BoardStore);
  protected readonly period = inject(BoardPeriod);
  protected readonly store = inject(Store);
  protected readonly explainFailure = explainFailure;
  private readonly dataVersion = inject(DataInUse).version;
  private readonly undo = inject(Undo);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly hasQueries = computed(() => this.board.pins().some(pin => pin.refresh));
  /** Counts the changes of the sales. Learning their version for the first time is none. */
  private readonly dataChanges = linkedSignal<string | undefined, number>({
    source: this.dataVersion,
    computation: (_, last) => (last?.source === undefined ? 0 : last.value + 1),
  });
  // A board on a wall stays open overnight.
  private readonly today = toSignal(
    interval(60_000).pipe(
      startWith(0),
      map(() => new Date().toDateString()),
    ),
  );
  protected readonly edition = computed(() => `${this.today()} ${this.dataChanges()}`);

  constructor() {
    inject(PageHeading).text.set(this.strings.board);
  }

  protected move(pin: Pin, index: number): void {
    const count = this.board.pins().length;
    if (index < 0 || index >= count) return;
    this.board.move(pin.id, index);
    void this.announcer.announce(this.strings.moved(index + 1, count));
  }

  protected remove(pin: Pin, index: number): void {
    this.board.remove(pin.id);
    this.element.focus({preventScroll: true});
    void this.undo.offer(this.strings.pinRemoved, () => this.board.add(pin, index), this.element);
  }

  protected print(): void {
    print();
  }

  protected reset(): void {
    this.board.reset().catch(error => this.undo.tellFailure(error));
  }
}

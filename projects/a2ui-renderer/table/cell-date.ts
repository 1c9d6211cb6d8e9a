import {
  computed,
  inject,
  Injector,
  runInInjectionContext,
  signal,
  untracked,
  type ElementRef,
  type Signal,
  type ViewContainerRef,
} from '@angular/core';
import {lazyChunk} from 'a2ui-renderer/private';
import {loadDayPopup, loadNotations, type PickerPopup} from './engine';

const injectNotations = lazyChunk(loadNotations);
const injectCalendar = lazyChunk(loadDayPopup);

/** What a calendar needs from the cell that it opens from. */
interface DateCell {
  readonly container: ViewContainerRef;
  readonly origin: ElementRef<HTMLElement>;
  readonly selected: Signal<string>;
  readonly disabled: Signal<boolean>;
  pick(day: string): void;
}

/** Reads, writes and picks a cell's day as a DateTimeInput does. Create it in an injection context. */
export class CellDate {
  private readonly injector = inject(Injector);
  private readonly notations = injectNotations();
  private readonly calendar = injectCalendar();
  private popup?: PickerPopup;

  /** Unset until its code has loaded. */
  readonly notation = computed(() => {
    const create = this.notations.read();
    return create && untracked(() => runInInjectionContext(this.injector, create).date);
  });

  /** Runs a task once `notation` is set. An action that the cell would hold waits for it. */
  whenReady(task: () => unknown): void {
    this.notations.use(task);
  }

  openCalendar(cell: DateCell): void {
    this.whenReady(() =>
      this.calendar.use(attach => {
        const none = signal('');
        this.popup ??= attach({
          ...cell,
          notation: this.notation()!,
          min: none,
          max: none,
          labelId: signal(null),
          focus: () => cell.origin.nativeElement.focus(),
        });
        this.popup.open();
      }),
    );
  }
}

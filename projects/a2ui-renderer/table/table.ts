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
  model,
  output,
  untracked,
} from '@angular/core';
import {_IdGenerator} from '@angular/cdk/a11y';
import {MatPaginator, MatPaginatorIntl} from '@angular/material/paginator';
import {MatSortModule, type MatSort, type Sort} from '@angular/material/sort';
import {MatTableModule} from '@angular/material/table';
import {A2uiNode, A2uiOutlet, type A2uiChild} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {
  A2uiGlyph,
  lineGlyphs,
  readItems,
  readNumber,
  readText,
  reportSkipped,
  shorten,
} from 'a2ui-renderer/private';
import {A2uiCellEditor, type CellEntry} from './cell-editor';
import {CellEdits} from './cell-edits';
import {valueWriter} from './column-values';
import {cellOf, readColumns} from './columns';
import {keepFocus} from './keep-focus';
import {A2UI_TABLE_LABELS} from './labels';
import {onAddedRow} from './on-added-row';
import {cellLengthFor, longestCell, rowsPerPage} from './page-budget';
import {PageRequests} from './page-requests';
import {paginatorLabels} from './paginator-labels';
import {RowListing} from './row-listing';
import {RowSelection} from './row-selection';
import {figuresIn, showColumn, type ShownColumn} from './shown-columns';
import {totalsOf} from './totals';

/** Text of up to this many characters stays on one line. */
const longestUnwrapped = 14;
const longestRowName = 80;

/** A row of the page. */
interface PageRow {
  readonly record: JsonObject;
  /** Its place in the data. */
  readonly index: number;
  /** Its identity in the data, if it has controls. */
  readonly key?: string;
  /** Tells a screen reader which row a control is in. */
  readonly name: string;
}

/** Shows records in typed columns that the user can sort, filter, page through, select and edit. */
@Component({
  selector: 'a2ui-table',
  imports: [A2uiCellEditor, A2uiGlyph, A2uiOutlet, MatPaginator, MatSortModule, MatTableModule],
  providers: [{provide: MatPaginatorIntl, useFactory: paginatorLabels}],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './table.html',
  styleUrls: ['./table.scss', './table-controls.scss'],
})
export class A2uiTable {
  readonly title = input<string>();
  readonly rows = input.required<readonly Json[]>();
  readonly columns = input.required<readonly Json[]>();
  readonly pageSize = input.required<number>();
  readonly action = output<JsonObject>();
  readonly filterable = input(false);
  readonly selection = model<Json[]>([]);
  readonly selectionMode = input<'multiple' | 'single'>('multiple');
  readonly rowActions = input<readonly A2uiChild[]>([]);
  readonly pageAction = output<JsonObject>();
  readonly offset = input<number>();
  readonly rowCount = input<number>();
  readonly totals = input<JsonObject>();

  protected readonly labels = inject(A2UI_TABLE_LABELS);
  protected readonly node = inject(A2uiNode);
  protected readonly glyphs = lineGlyphs;
  protected readonly radioName = inject(_IdGenerator).getId('a2ui-table-');
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private readonly language = {...this.labels, locale: inject(LOCALE_ID)};
  protected readonly count = new Intl.NumberFormat(this.language.locale).format;

  protected readonly name = computed(() => this.title() || this.labels.table);
  private readonly hasAgentPages = computed(() => this.node.declares('pageAction'));
  /** Whether sorting, filtering and paging are off, because the agent cannot be asked. */
  protected readonly isFixed = computed(() => this.hasAgentPages() && this.node.readOnly());
  protected readonly isLoading = computed(() => this.hasAgentPages() && this.node.busy());

  // Rows and columns

  private readonly readRows = computed(() => readItems(this.rows(), row => row));
  protected readonly records = computed(() => this.readRows().items);
  protected readonly edits = new CellEdits(this.records);
  private readonly readColumns = computed(() => readColumns(this.columns(), this.edits.sample()));
  private readonly plainColumns = computed(() => this.readColumns().items, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  protected readonly shownColumns = computed(() =>
    this.plainColumns().map(column => showColumn(column, this.language)),
  );
  private readonly hasEditable = computed(() => this.shownColumns().some(({judge}) => judge));
  protected readonly isEditing = computed(
    () => this.hasEditable() && this.edits.cells.isBound() && !this.node.readOnly(),
  );
  /** Beside fields, money keeps its minor unit, so that it does not come and go with each key. */
  private readonly writers = computed(() => {
    const writerOf = (column: ShownColumn): ((value: Json) => string) =>
      column.type === 'currency' && !this.hasEditable()
        ? valueWriter(column, figuresIn(this.records(), column), this.language)
        : column.writeInFull;
    return new Map(this.shownColumns().map(column => [column.name, writerOf(column)]));
  });
  protected readonly listing = new RowListing(
    this.records,
    this.shownColumns,
    this.edits,
    this.filterable,
    this.hasAgentPages,
  );

  // Pages

  private readonly wantedPage = this.node.state<number>('page', 0);
  private readonly askedFilter = this.node.state<string>('askedFilter', '');
  /** The filter that the rows answer to, which an agent may not have been asked for yet. */
  protected readonly appliedFilter = computed(() =>
    this.hasAgentPages() ? this.askedFilter() : this.listing.filter(),
  );
  private readonly requests = new PageRequests(page => this.askFor(page));
  protected readonly pageLength = computed(() => rowsPerPage(this.pageSize(), this.shownColumns()));
  /** How many rows come before the page. An agent says so itself, as its answer may never come. */
  private readonly start = computed(() => {
    const length = this.pageLength();
    if (this.hasAgentPages())
      return this.node.declares('offset') ? (this.offset() ?? 0) : this.wantedPage() * length;
    const lastPage = Math.ceil(this.listing.count() / length) - 1;
    return Math.max(0, Math.min(this.wantedPage(), lastPage)) * length;
  });
  protected readonly page = computed(() => Math.ceil(this.start() / this.pageLength()));
  protected readonly length = computed(() =>
    this.hasAgentPages()
      ? Math.max(this.rowCount() ?? 0, this.start() + this.records().length)
      : this.listing.count(),
  );
  protected readonly isWhole = computed(
    () =>
      (this.rowCount() ?? (this.hasAgentPages() ? Infinity : 0)) <= this.records().length &&
      (!this.hasAgentPages() || this.length() <= this.pageLength()),
  );
  protected readonly pageRows = computed(() => {
    const [records, indexes] = [this.records(), this.listing.indexes()];
    const from = this.hasAgentPages() ? 0 : this.start();
    const length = Math.min(this.pageLength(), this.listing.count() - from);
    const hasKeys = this.isEditing() || this.rowChildren().length > 0 || this.selected.isOn();
    return Array.from({length}, (_, place): PageRow => {
      const index = indexes?.[from + place] ?? from + place;
      const key = hasKeys ? this.edits.cells.keyAt(index) : undefined;
      return {record: records[index], index, key, name: this.nameOf(records[index], place)};
    });
  });
  /** The rows that "Select all" and the totals cover. */
  protected readonly covered = computed(() =>
    this.hasAgentPages() ? this.pageRows().map(({record}) => record) : this.listing.rows(),
  );
  private readonly cellLength = computed(() =>
    cellLengthFor(
      this.shownColumns().flatMap(column =>
        this.pageRows().map(({record}) => this.write(column, column.read(record))),
      ),
    ),
  );

  // What the user can do with a row

  protected readonly selected: RowSelection = new RowSelection(
    this.selection,
    this.records,
    this.covered,
    () => !this.hasAgentPages(),
  );
  protected readonly hasAction = computed(
    () => this.node.declares('action') && !this.node.readOnly(),
  );
  /** The column whose cells are buttons, as the keyboard's way to a row's click. */
  protected readonly actionColumn = computed(() =>
    this.hasAction()
      ? this.shownColumns().find(({judge}) => !judge || !this.isEditing())
      : undefined,
  );
  private readonly fitsRows = computed(() => {
    const [child] = this.rowActions();
    return !child || this.edits.cells.isRow(child);
  });
  private readonly rowChildren = computed(() =>
    this.fitsRows() && !this.node.readOnly() ? this.rowActions() : [],
  );
  protected readonly columnNames = computed(
    () => [
      ...(this.selected.isOn() ? ['select'] : []),
      ...this.shownColumns().map(({name}) => name),
      ...(this.rowChildren().length || (this.hasAction() && !this.actionColumn())
        ? ['actions']
        : []),
    ],
    {equal: (a, b) => a.join() === b.join()},
  );

  private readonly hasTotals = computed(() => this.shownColumns().some(({hasTotal}) => hasTotal));
  protected readonly footer = computed(() => {
    if (!this.hasTotals()) return undefined;
    const part = this.isWhole() ? undefined : {agentSums: this.totals() ?? {}};
    const totals = totalsOf(this.shownColumns(), this.covered(), this.edits, part);
    const {labels} = this;
    const whole = this.appliedFilter() ? labels.matchingTotal : labels.total;
    return {...totals, label: totals.isPartial ? labels.pageTotal : whole};
  });
  protected readonly footerNames = computed(() => (this.hasTotals() ? this.columnNames() : []));
  /** Whether rows become cards on a phone, where their controls would lie off screen. */
  protected readonly isCards = computed(
    () => this.hasEditable() || this.rowChildren().length > 0 || this.selected.isOn(),
  );

  /** A row with controls keeps its view. Others are reused by place, which keeps the focus. */
  protected readonly identify = (place: number, {key, record, index}: PageRow): unknown => {
    if (key === undefined) return place;
    const editsIds = this.shownColumns().some(column => column.key === 'id' && column.judge);
    return editsIds ? index : (readText(cellOf(record, 'id')) ?? key);
  };

  constructor() {
    inject(MatPaginatorIntl).getRangeLabel = () => {
      const [start, shown] = [this.start(), this.pageRows().length];
      const [first, last] = shown ? [start + 1, start + shown] : [0, 0];
      return this.labels.range(this.count(first), this.count(last), this.count(this.length()));
    };
    reportSkipped('rows', this.readRows);
    reportSkipped('columns', this.readColumns);
    this.reportWhen(
      () => this.hasEditable() && !this.edits.cells.isBound(),
      'Cells can be edited only where the rows are bound to a path.',
      'rows',
    );
    this.reportWhen(
      () => !this.fitsRows(),
      'It must be a template over the same path as the rows.',
      'rowActions',
    );
    effect(() => {
      if (this.node.reveal() && this.node.held())
        untracked(() => this.showRow(index => this.isInvalid(index)));
    });
    keepFocus(this.pageRows);
    onAddedRow(
      () => this.records().length,
      () => this.isEditing() && this.showRow(index => index === this.records().length - 1),
    );
  }

  protected sort({active, direction}: Sort, header: MatSort): void {
    if (this.keepsPage()) {
      header.active = this.listing.sortColumn()?.name ?? '';
      header.direction = this.listing.direction();
      return;
    }
    const key = this.shownColumns().find(({name}) => name === active)?.key ?? null;
    this.listing.sort(key, direction);
    this.turnTo(0);
  }

  protected filter(text: string): void {
    this.listing.setFilter(text);
    if (this.hasAgentPages()) this.requests.askAfterPause(0);
    else this.wantedPage.set(0);
  }

  protected turn(paginator: MatPaginator): void {
    this.turnTo(paginator.pageIndex);
    // It has moved on by itself, where the agent's rows have not.
    paginator.pageIndex = this.page();
  }

  protected enter({record, key}: PageRow, column: ShownColumn, {value, text}: CellEntry): void {
    this.listing.keepInPlace(key!, record);
    this.edits.cells.enter(key!, column.key, value, text);
  }

  protected pick({record, index}: PageRow, event: Event): void {
    const isOnControl = (event.target as Element).closest('.control');
    if (isOnControl || !this.hasAction() || this.holds([index])) return;
    const id = cellOf(record, 'id');
    this.action.emit({...(id !== null && {id}), row: record});
  }

  /** A one-line box would drop a text's line breaks, and be slow with a whole document. */
  protected isField({index}: PageRow, column: ShownColumn, text: string): boolean {
    if (!column.judge || !this.isEditing()) return false;
    const fits = text.length <= longestCell && !text.includes('\n');
    return fits || column.type !== 'text' || !!this.edits.at(index, column.key);
  }

  protected childOf({index, key}: PageRow): A2uiChild | undefined {
    const children = this.rowChildren();
    return children[index]?.key === key ? children[index] : children.find(row => row.key === key);
  }

  protected write(column: ShownColumn, value: Json): string {
    return this.writers().get(column.name)?.(value) ?? '';
  }

  /** The agent's sum may have cents where this page has none. */
  protected writeSum(column: ShownColumn, sum: Json): string {
    return Number.isInteger(readNumber(sum)) ? this.write(column, sum) : column.writeInFull(sum);
  }

  protected focusRows(): void {
    this.host.querySelector<HTMLElement>('.scroller')?.focus();
  }

  protected fit(cell: string): string {
    return shorten(cell, this.cellLength());
  }

  protected wraps({type}: ShownColumn, cell: string): boolean {
    return type === 'text' && cell.length > longestUnwrapped;
  }

  /** Whether a change is a rise or a fall. */
  protected trendOf({type}: ShownColumn, value: Json): 'rise' | 'fall' | null {
    const change = type === 'change' ? readNumber(value) : undefined;
    return change ? (change > 0 ? 'rise' : 'fall') : null;
  }

  /** A name that stays while the row is edited. */
  private nameOf(record: JsonObject, place: number): string {
    const column = this.shownColumns().find(({type, judge}) => type === 'text' && !judge);
    const text = column && shorten(column.writeInFull(column.read(record)), longestRowName);
    return text || this.labels.row(this.count(this.start() + place + 1));
  }

  private turnTo(page: number): void {
    if (this.hasAgentPages()) this.requests.ask(page);
    else this.wantedPage.set(page);
  }

  /** The answer replaces the rows, so those that were edited go with the request. */
  private askFor(page: number): void {
    const {listing, edits} = this;
    if (this.node.readOnly() || this.keepsPage()) return;
    const editedRows = edits.editedIndexes().map(index => this.records()[index]);
    edits.cells.markSent();
    this.wantedPage.set(page);
    this.askedFilter.set(listing.filter());
    this.pageAction.emit({
      offset: page * this.pageLength(),
      limit: this.pageLength(),
      sortBy: (listing.direction() && listing.sortColumn()?.key) || '',
      descending: listing.direction() === 'desc',
      filter: listing.filter(),
      editedRows,
    });
  }

  private keepsPage(): boolean {
    return this.hasAgentPages() && this.holds(this.edits.editedIndexes());
  }

  /** Whether one of these rows has an invalid cell, which then gets the focus. */
  private holds(indexes: readonly number[]): boolean {
    const index = indexes.find(index => this.isInvalid(index));
    this.edits.heldOwnAction.set(index !== undefined);
    if (index === undefined) return false;
    const focus = (): void => {
      const place = this.pageRows().findIndex(row => row.index === index);
      const row = this.host.querySelectorAll('tbody > tr')[place];
      row?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    };
    afterNextRender(focus, {injector: this.injector});
    return true;
  }

  private isInvalid(index: number): boolean {
    return (
      this.isEditing() && this.shownColumns().some(column => this.edits.problemAt(index, column))
    );
  }

  /** Turns to a page with a wanted row, and drops the filter if that hides them all. */
  private showRow(isWanted: (index: number) => boolean): void {
    if (this.hasAgentPages() || this.pageRows().some(({index}) => isWanted(index))) return;
    const find = (): number =>
      (this.listing.indexes() ?? [...this.records().keys()]).findIndex(isWanted);
    if (this.listing.filter() && find() < 0) this.listing.setFilter('');
    this.wantedPage.set(Math.floor(Math.max(0, find()) / this.pageLength()));
  }

  private reportWhen(isWrong: () => boolean, cause: string, property: string): void {
    effect(() => {
      if (isWrong()) untracked(() => this.node.report(cause, property));
    });
  }
}

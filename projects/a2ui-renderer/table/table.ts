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
import {cellOf} from './columns';
import {keepFocus} from './keep-focus';
import {A2UI_TABLE_LABELS} from './labels';
import {onAddedRow} from './on-added-row';
import {cellLengthFor, longestCell, rowsPerPage} from './page-budget';
import {paginatorLabels} from './paginator-labels';
import {RowListing} from './row-listing';
import {RowSelection} from './row-selection';
import {ShownColumns, type ShownColumn} from './shown-columns';
import {TablePages} from './table-pages';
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
  protected readonly count = new Intl.NumberFormat(inject(LOCALE_ID)).format;

  protected readonly name = computed(() => this.title() || this.labels.table);

  // Rows and columns

  private readonly readRows = computed(() => readItems(this.rows(), row => row));
  protected readonly records = computed(() => this.readRows().items);
  protected readonly edits = new CellEdits(this.records);
  protected readonly shown = new ShownColumns(this.columns, this.records, this.edits.sample);
  protected readonly isEditing = computed(
    () => this.shown.hasEditable() && this.edits.cells.isBound() && !this.node.readOnly(),
  );
  protected readonly listing: RowListing = new RowListing(
    this.records,
    this.shown.all,
    this.edits,
    this.filterable,
    () => this.pages.areAgents(),
  );
  protected readonly pageLength = computed(() => rowsPerPage(this.pageSize(), this.shown.all()));
  protected readonly pages: TablePages = new TablePages({
    records: this.records,
    listing: this.listing,
    edits: this.edits,
    size: this.pageLength,
    offset: this.offset,
    rowCount: this.rowCount,
    pageAction: this.pageAction,
    isHeld: () => this.keepsPage(),
  });
  protected readonly pageRows = computed(() => {
    const hasKeys = this.isEditing() || this.rowChildren().length > 0 || this.selected.isOn();
    return this.pages.indexes().map((index, place): PageRow => {
      const record = this.records()[index];
      const key = hasKeys ? this.edits.cells.keyAt(index) : undefined;
      return {record, index, key, name: this.nameOf(record, place)};
    });
  });
  /** The rows that "Select all" and the totals cover. */
  protected readonly covered = computed(() =>
    this.pages.areAgents() ? this.pageRows().map(({record}) => record) : this.listing.rows(),
  );
  private readonly cellLength = computed(() =>
    cellLengthFor(
      this.shown
        .all()
        .flatMap(column =>
          this.pageRows().map(({record}) => this.shown.write(column, column.read(record))),
        ),
    ),
  );

  // What the user can do with a row

  protected readonly selected: RowSelection = new RowSelection(
    this.selection,
    this.records,
    this.covered,
    () => !this.pages.areAgents() && this.pages.hasAllRows(),
  );
  protected readonly hasAction = computed(
    () => this.node.declares('action') && !this.node.readOnly(),
  );
  /** The column whose cells are buttons, as the keyboard's way to a row's click. */
  protected readonly actionColumn = computed(() =>
    this.hasAction() ? this.shown.all().find(({judge}) => !judge || !this.isEditing()) : undefined,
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
      ...this.shown.all().map(({name}) => name),
      ...(this.rowChildren().length || (this.hasAction() && !this.actionColumn())
        ? ['actions']
        : []),
    ],
    {equal: (a, b) => a.join() === b.join()},
  );

  protected readonly footer = computed(() => {
    if (!this.shown.hasTotals()) return undefined;
    const part = this.pages.hasAllRows() ? undefined : {agentSums: this.totals() ?? {}};
    const totals = totalsOf(this.shown.all(), this.covered(), this.edits, part);
    const {labels} = this;
    const whole = this.pages.filter() ? labels.matchingTotal : labels.total;
    return {...totals, label: totals.isPartial ? labels.pageTotal : whole};
  });
  protected readonly footerNames = computed(() =>
    this.shown.hasTotals() ? this.columnNames() : [],
  );
  /** Whether rows become cards on a phone, where their controls would lie off screen. */
  protected readonly isCards = computed(
    () => this.shown.hasEditable() || this.rowChildren().length > 0 || this.selected.isOn(),
  );

  /** A row with controls keeps its view. Others are reused by place, which keeps the focus. */
  protected readonly identify = (place: number, {key, record, index}: PageRow): unknown => {
    if (key === undefined) return place;
    const editsIds = this.shown.all().some(column => column.key === 'id' && column.judge);
    return editsIds ? index : (readText(cellOf(record, 'id')) ?? key);
  };

  constructor() {
    inject(MatPaginatorIntl).getRangeLabel = () => {
      const [start, shown] = [this.pages.start(), this.pageRows().length];
      const [first, last] = shown ? [start + 1, start + shown] : [0, 0];
      return this.labels.range(
        this.count(first),
        this.count(last),
        this.count(this.pages.length()),
      );
    };
    reportSkipped('rows', this.readRows);
    reportSkipped('columns', this.shown.read);
    this.reportWhen(
      () => this.shown.hasEditable() && !this.edits.cells.isBound(),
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
        untracked(() => this.pages.showRow(index => this.isInvalid(index)));
    });
    keepFocus(this.pageRows);
    onAddedRow(
      () => this.records().length,
      () => this.isEditing() && this.pages.showRow(index => index === this.records().length - 1),
    );
  }

  protected sort({active, direction}: Sort, header: MatSort): void {
    if (this.keepsPage()) {
      header.active = this.listing.sortColumn()?.name ?? '';
      header.direction = this.listing.direction();
      return;
    }
    const key = this.shown.all().find(({name}) => name === active)?.key ?? null;
    this.listing.sort(key, direction);
    this.pages.turnTo(0);
  }

  protected turn(paginator: MatPaginator): void {
    this.pages.turnTo(paginator.pageIndex);
    // It has moved on by itself, where the agent's rows have not.
    paginator.pageIndex = this.pages.index();
  }

  protected enter({index, key}: PageRow, column: ShownColumn, {value, text}: CellEntry): void {
    this.listing.keepInPlace(index);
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
    const column = this.shown.all().find(({type, judge}) => type === 'text' && !judge);
    const text = column && shorten(column.writeInFull(column.read(record)), longestRowName);
    return text || this.labels.row(this.count(this.pages.start() + place + 1));
  }

  private keepsPage(): boolean {
    return this.pages.areAgents() && this.holds(this.edits.editedIndexes());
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
    return this.isEditing() && this.shown.all().some(column => this.edits.problemAt(index, column));
  }

  private reportWhen(isWrong: () => boolean, cause: string, property: string): void {
    effect(() => {
      if (isWrong()) untracked(() => this.node.report(cause, property));
    });
  }
}

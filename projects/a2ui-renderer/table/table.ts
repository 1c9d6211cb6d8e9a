import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
  output,
} from '@angular/core';
import {MatPaginator, MatPaginatorIntl} from '@angular/material/paginator';
import {MatSortModule, type Sort, type SortDirection} from '@angular/material/sort';
import {MatTableModule} from '@angular/material/table';
import {A2uiNode} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import {readItems, readNumber, reportSkipped, shorten} from 'a2ui-renderer/private';
import {cellWriter} from './column-values';
import {cellOf, readColumns, type Column} from './columns';
import {A2UI_TABLE_LABELS} from './labels';
import {cellLengthFor, rowsPerPage} from './page-budget';
import {paginatorLabels} from './paginator-labels';
import {RowOrder} from './row-order';

/** Text of up to this many characters stays on one line. */
const longestUnwrapped = 14;

/** Shows records in typed columns that the user can sort and page through. */
@Component({
  selector: 'a2ui-table',
  imports: [MatPaginator, MatSortModule, MatTableModule],
  providers: [{provide: MatPaginatorIntl, useFactory: paginatorLabels}],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './table.html',
  styleUrl: './table.scss',
})
export class A2uiTable {
  readonly title = input<string>();
  readonly rows = input.required<readonly Json[]>();
  readonly columns = input.required<readonly Json[]>();
  readonly pageSize = input.required<number>();
  readonly action = output<JsonObject>();

  protected readonly labels = inject(A2UI_TABLE_LABELS);
  protected readonly node = inject(A2uiNode);
  private readonly locale = inject(LOCALE_ID);

  // The key, unlike the column's place, still means the same after the agent changes the columns.
  private readonly sortKey = this.node.state<string | null>('sortKey', null);
  protected readonly direction = this.node.state<SortDirection>('sortDirection', '');
  protected readonly wantedPage = this.node.state<number>('page', 0);

  private readonly readRows = computed(() => readItems(this.rows(), row => row));
  protected readonly records = computed(() => this.readRows().items);
  private readonly readColumns = computed(() => readColumns(this.columns(), this.records()));

  protected readonly shownColumns = computed(() => {
    const language = {...this.labels, locale: this.locale};
    return this.readColumns().items.map(column => {
      const write = cellWriter(column, this.records(), language);
      return {
        ...column,
        isNumeric: !['text', 'date', 'boolean'].includes(column.type),
        write,
        wraps: (row: JsonObject) => column.type === 'text' && write(row).length > longestUnwrapped,
      };
    });
  });
  protected readonly columnNames = computed(() => this.shownColumns().map(({name}) => name));
  protected readonly sortColumn = computed(() =>
    this.readColumns().items.find(({key}) => key === this.sortKey()),
  );

  private readonly sortType = computed(() => this.sortColumn()?.type);
  private readonly rowOrder = computed(() => {
    const [key, type, direction] = [this.sortKey(), this.sortType(), this.direction()];
    if (key === null || !type || !direction) return undefined;
    return new RowOrder({key, type}, direction === 'desc', this.locale);
  });
  private readonly order = computed(() => this.rowOrder()?.of(this.records()));
  protected readonly pageLength = computed(() =>
    rowsPerPage(this.pageSize(), this.shownColumns().length),
  );
  protected readonly pageCount = computed(() =>
    Math.ceil(this.records().length / this.pageLength()),
  );
  protected readonly page = computed(() =>
    Math.max(0, Math.min(this.wantedPage(), this.pageCount() - 1)),
  );
  protected readonly pageRows = computed(() => {
    const records = this.records();
    const range = [this.page() * this.pageLength(), (this.page() + 1) * this.pageLength()];
    const indexes = this.order()?.slice(...range);
    return indexes?.map(index => records[index]) ?? records.slice(...range);
  });

  private readonly cellLength = computed(() =>
    cellLengthFor(this.shownColumns().flatMap(({write}) => this.pageRows().map(write))),
  );

  protected readonly name = computed(() => this.title() || this.labels.table);
  protected readonly hasAction = computed(
    () => this.node.declares('action') && !this.node.readOnly(),
  );

  /** Rows are reused by place, so that an update keeps the focus. */
  protected readonly byPlace = (index: number): number => index;

  constructor() {
    reportSkipped('rows', this.readRows);
    reportSkipped('columns', this.readColumns);
  }

  protected sort({active, direction}: Sort): void {
    this.sortKey.set(this.shownColumns().find(({name}) => name === active)?.key ?? null);
    this.direction.set(direction);
    this.wantedPage.set(0);
  }

  protected pick(row: JsonObject): void {
    const id = cellOf(row, 'id');
    if (this.hasAction()) this.action.emit({...(id !== null && {id}), row});
  }

  protected fit(cell: string): string {
    return shorten(cell, this.cellLength());
  }

  /** Whether a change is a rise or a fall. */
  protected trendOf(row: JsonObject, {key, type}: Column): 'rise' | 'fall' | null {
    const change = type === 'change' ? readNumber(cellOf(row, key)) : undefined;
    return change ? (change > 0 ? 'rise' : 'fall') : null;
  }
}

import {computed, inject, type OutputEmitterRef, type Signal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import type {JsonObject} from 'a2ui-renderer/protocol';
import type {CellEdits} from './cell-edits';
import {PageRequests} from './page-requests';
import type {RowListing} from './row-listing';

/** What a table's pages are made from. */
export interface PageSource {
  readonly records: Signal<readonly JsonObject[]>;
  readonly listing: RowListing;
  readonly edits: CellEdits;
  /** The most rows on a page. */
  readonly size: Signal<number>;
  readonly offset: Signal<number | undefined>;
  readonly rowCount: Signal<number | undefined>;
  readonly pageAction: OutputEmitterRef<JsonObject>;
  /** Whether an invalid edit keeps the agent's page from being left. It shows the user which. */
  isHeld(): boolean;
}

/** Which rows are on show: a page of the table's own, or the agent's. Create it in an injection context. */
export class TablePages {
  private readonly node = inject(A2uiNode);
  private readonly wanted = this.node.state<number>('page', 0);
  private readonly askedFilter = this.node.state<string>('askedFilter', '');
  private readonly requests = new PageRequests(page => this.askFor(page));

  readonly areAgents = computed(() => this.node.declares('pageAction'));
  /** Whether sorting, filtering and paging are off, because the agent cannot be asked. */
  readonly areFixed = computed(() => this.areAgents() && this.node.readOnly());
  readonly areLoading = computed(() => this.areAgents() && this.node.busy());
  /** The filter that the rows answer to: an agent may not have been asked for the typed one. */
  readonly filter = computed(() =>
    this.areAgents() ? this.askedFilter() : this.source.listing.filter(),
  );

  /** How many rows come before the page. An agent says so itself, as its answer may never come. */
  readonly start = computed(() => {
    const {listing, offset} = this.source;
    const size = this.source.size();
    if (this.areAgents())
      return this.node.declares('offset') ? (offset() ?? 0) : this.wanted() * size;
    const lastPage = Math.ceil(listing.count() / size) - 1;
    return Math.max(0, Math.min(this.wanted(), lastPage)) * size;
  });
  readonly index = computed(() => Math.ceil(this.start() / this.source.size()));
  /** The rows of all pages. */
  readonly length = computed(() => {
    const {listing, rowCount} = this.source;
    if (!this.areAgents()) return listing.count();
    return Math.max(rowCount() ?? 0, this.start() + listing.count());
  });
  /** Whether the table has every row that there is. */
  readonly hasAllRows = computed(() => {
    const {rowCount, records, size} = this.source;
    if (!this.areAgents()) return (rowCount() ?? 0) <= records().length;
    return rowCount() !== undefined && this.length() <= Math.min(records().length, size());
  });
  /** Where the page's rows are in the data. */
  readonly indexes = computed(() => {
    const {listing, size} = this.source;
    const [listed, from] = [listing.indexes(), this.areAgents() ? 0 : this.start()];
    const length = Math.min(size(), listing.count() - from);
    return Array.from({length}, (_, place) => listed?.[from + place] ?? from + place);
  });

  constructor(private readonly source: PageSource) {}

  turnTo(page: number): void {
    if (this.areAgents()) this.requests.ask(page);
    else this.wanted.set(page);
  }

  setFilter(text: string): void {
    this.source.listing.setFilter(text);
    if (this.areAgents()) this.requests.askAfterPause(0);
    else this.wanted.set(0);
  }

  /** Turns to a page with a wanted row, and drops the filter if that hides them all. */
  showRow(isWanted: (index: number) => boolean): void {
    if (this.areAgents() || this.indexes().some(isWanted)) return;
    const {listing, records, size} = this.source;
    const find = (): number => (listing.indexes() ?? [...records().keys()]).findIndex(isWanted);
    if (listing.filter() && find() < 0) listing.setFilter('');
    this.wanted.set(Math.floor(Math.max(0, find()) / size()));
  }

  /** The answer replaces the rows, so those that were edited go with the request. */
  private askFor(page: number): void {
    const {listing, edits, records, size, pageAction} = this.source;
    if (this.node.readOnly() || this.source.isHeld()) return;
    const editedRows = edits.editedIndexes().map(index => records()[index]);
    edits.cells.markSent();
    this.wanted.set(page);
    this.askedFilter.set(listing.filter());
    pageAction.emit({
      offset: page * size(),
      limit: size(),
      sortBy: (listing.direction() && listing.sortColumn()?.key) || '',
      descending: listing.direction() === 'desc',
      filter: listing.filter(),
      editedRows,
    });
  }
}

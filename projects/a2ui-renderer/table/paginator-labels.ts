import {inject} from '@angular/core';
import {MatPaginatorIntl} from '@angular/material/paginator';
import {A2UI_TABLE_LABELS} from './labels';

/** Gives Material's paginator the table's strings. The table adds the range. */
export function paginatorLabels(): MatPaginatorIntl {
  const labels = inject(A2UI_TABLE_LABELS);
  return Object.assign(new MatPaginatorIntl(), {
    firstPageLabel: labels.firstPage,
    previousPageLabel: labels.previousPage,
    nextPageLabel: labels.nextPage,
    lastPageLabel: labels.lastPage,
  });
}

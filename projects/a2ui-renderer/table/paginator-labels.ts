import {inject, LOCALE_ID} from '@angular/core';
import {MatPaginatorIntl} from '@angular/material/paginator';
import {A2UI_TABLE_LABELS} from './labels';

/** Gives Material's paginator the table's strings. */
export function paginatorLabels(): MatPaginatorIntl {
  const labels = inject(A2UI_TABLE_LABELS);
  const {format} = new Intl.NumberFormat(inject(LOCALE_ID));
  return Object.assign(new MatPaginatorIntl(), {
    firstPageLabel: labels.firstPage,
    previousPageLabel: labels.previousPage,
    nextPageLabel: labels.nextPage,
    lastPageLabel: labels.lastPage,
    getRangeLabel: (page: number, size: number, total: number) =>
      labels.range(
        format(page * size + 1),
        format(Math.min(total, (page + 1) * size)),
        format(total),
      ),
  });
}

import {ChangeDetectionStrategy, Component, inject, input, output, signal} from '@angular/core';
import {MatButton} from '@angular/material/button';
import type {NumberFormat} from 'a2ui-renderer/private';
import type {ChartGrid} from './data/chart-grid';
import {nameOf, type ChartItem} from './data/chart-items';
import {A2UI_CHART_LABELS} from './labels';

const rowsAtOnce = 200;

/** A chart's figures as a table, where they open and fire as they do in the drawing. */
@Component({
  selector: 'a2ui-chart-table',
  imports: [MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {role: 'group', tabindex: '0', '[attr.aria-label]': 'name()'},
  styleUrl: './chart-table.scss',
  template: `
    <table [attr.aria-label]="name()">
      <thead>
        <tr>
          <th scope="col">{{ labels.labelColumn }}</th>
          @for (series of grid().series; track series.name) {
            <th scope="col">{{ series.name || labels.valueColumn }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @for (label of grid().labels.slice(0, rowCount()); track row; let row = $index) {
          <tr>
            <th scope="row">{{ label }}</th>
            @for (series of grid().series; track series.name) {
              @let item = series.items[row];
              <td>
                @if (item && item.value !== null) {
                  @let figure = numbers().full(item.value);
                  @if (item.children.length || hasAction()) {
                    <button
                      type="button"
                      [attr.aria-label]="nameOf(item) + ': ' + figure"
                      (click)="pick.emit(item)"
                    >
                      {{ figure }}
                    </button>
                  } @else {
                    {{ figure }}
                  }
                }
              </td>
            }
          </tr>
        }
      </tbody>
    </table>
    @if (grid().labels.length > rowCount()) {
      <button matButton type="button" (click)="showMore()">{{ labels.showMore }}</button>
    }
  `,
})
export class A2uiChartTable {
  readonly name = input.required<string>();
  readonly grid = input.required<ChartGrid>();
  readonly numbers = input.required<NumberFormat>();
  readonly hasAction = input.required<boolean>();
  readonly pick = output<ChartItem>();

  protected readonly labels = inject(A2UI_CHART_LABELS);
  protected readonly rowCount = signal(rowsAtOnce);
  protected readonly nameOf = nameOf;

  protected showMore(): void {
    this.rowCount.update(count => count * 2);
  }
}

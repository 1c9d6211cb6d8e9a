import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import {MatButton} from '@angular/material/button';
import type {A2uiInspection} from 'a2ui-renderer';
import {componentRows} from './component-rows';
import {JsonView} from './json-view';
import {A2UI_INSPECTOR_LABELS} from './labels';

const pageLength = 200;

/** Lists a surface's components as a tree. Each opens to show its properties. */
@Component({
  selector: 'a2ui-component-outline',
  imports: [JsonView, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './component-outline.scss',
  template: `
    <ul>
      @for (row of rows().slice(0, shown()); track $index) {
        @let isOpen = openId() === row.id && !!row.component;
        <li [attr.aria-level]="row.depth + 1" [style.--depth]="row.depth">
          <button
            type="button"
            class="row"
            [disabled]="!row.component"
            [attr.aria-expanded]="isOpen"
            (click)="openId.set(isOpen ? undefined : row.id)"
          >
            <span class="type">{{ row.component?.type }}</span>&ngsp;<code>{{ row.id }}</code>
            @if (row.note; as note) {
              &ngsp;<span class="note" [class]="note">{{ labels[note] }}</span>
            }
          </button>
          @if (isOpen) {
            <a2ui-json-view [value]="row.component?.properties" />
          }
        </li>
      }
    </ul>
    @if (rows().length > shown()) {
      <button matButton type="button" (click)="shown.set(shown() * 2)">
        {{ labels.showMore(rows().length - shown()) }}
      </button>
    }
  `,
})
export class ComponentOutline {
  readonly inspection = input.required<A2uiInspection>();

  protected readonly labels = inject(A2UI_INSPECTOR_LABELS);
  protected readonly rows = computed(() => componentRows(this.inspection()));
  protected readonly shown = signal(pageLength);
  protected readonly openId = signal<string | undefined>(undefined);
}

import {ChangeDetectionStrategy, Component, computed, inject, input, output} from '@angular/core';
import {MatMenuTrigger} from '@angular/material/menu';
import {A2uiNode} from 'a2ui-renderer';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';
import type {Chip, ChipOption} from '../../../rizzcharts-agent/src/views/query-chips';
import {isRecord} from '../is-record';
import {Icon} from '../ui/icon';
import {ChipMenu} from './chip-menu';

/** Shows how a question was read, and asks again as soon as a part is changed or removed. */
@Component({
  selector: 'rizz-query-chips',
  imports: [ChipMenu, Icon, MatMenuTrigger],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {class: 'query-chips', role: 'group', '[attr.aria-label]': 'label()'},
  styleUrl: './query-chips.scss',
  template: `
    @for (chip of shown(); track $index) {
      <span class="chip" [class.add]="!chip.text">
        <rizz-chip-menu
          #menu
          [field]="chip.field"
          [options]="chip.options"
          (picked)="change($event)"
        />
        <button
          type="button"
          class="main"
          [disabled]="node.readOnly()"
          [matMenuTriggerFor]="menu.menu()"
        >
          @if (chip.text) {
            <span class="label">{{ chip.label }}</span>
            {{ ' ' }}
            <span class="text">{{ chip.text }}</span>
            @if (!chip.remove && !node.readOnly()) {
              <rizz-icon name="arrow_drop_down" />
            }
          } @else {
            <rizz-icon name="add" />
            {{ chip.label }}
          }
        </button>
        @if (!node.readOnly() && chip.remove; as remove) {
          <button
            type="button"
            class="remove"
            [attr.aria-label]="remove.label"
            (click)="change(remove, chip.field)"
          >
            <rizz-icon name="close" />
          </button>
        }
      </span>
    }
  `,
})
export class QueryChips {
  readonly label = input.required<string>();
  readonly chips = input.required<readonly Json[]>();
  readonly action = output<JsonObject>();

  protected readonly node = inject(A2uiNode);
  protected readonly shown = computed(() =>
    this.chips().filter(
      (chip): chip is Chip & Json =>
        isRecord(chip) &&
        Array.isArray(chip['options']) &&
        (!!chip['text'] || !this.node.readOnly()),
    ),
  );

  protected change({field, value}: ChipOption, chipField = ''): void {
    this.action.emit({field: field ?? chipField, ...(value !== undefined && {value})});
  }
}

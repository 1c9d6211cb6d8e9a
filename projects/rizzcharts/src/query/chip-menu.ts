import {ChangeDetectionStrategy, Component, input, output, viewChild} from '@angular/core';
import {MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger} from '@angular/material/menu';
import type {ChipOption} from '../../../rizzcharts-agent/src/views/query-chips';
import {Icon} from '../ui/icon';

/** The menu of a chip, with a menu of its own for each option that has options. */
@Component({
  selector: 'rizz-chip-menu',
  imports: [Icon, MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: none;
    }

    .option {
      display: flex;
      gap: 16px;
      justify-content: space-between;
    }

    [aria-checked='true'] .option {
      color: var(--mat-sys-primary);
    }
  `,
  template: `
    <mat-menu>
      <ng-template matMenuContent>
        @for (option of options(); track $index) {
          @if (option.options; as inner) {
            <rizz-chip-menu
              #nested
              [field]="option.field"
              [options]="inner"
              (picked)="picked.emit($event)"
            />
            <button mat-menu-item [matMenuTriggerFor]="nested.menu()">{{ option.label }}</button>
          } @else {
            @let isChoice = option.value !== undefined;
            <button
              mat-menu-item
              [role]="isChoice ? 'menuitemcheckbox' : 'menuitem'"
              [attr.aria-checked]="isChoice ? !!option.selected : null"
              (click)="pick(option)"
            >
              <span class="option">
                {{ option.label }}
                @if (option.selected) {
                  <rizz-icon name="check" />
                }
              </span>
            </button>
          }
        }
      </ng-template>
    </mat-menu>
  `,
})
export class ChipMenu {
  readonly field = input<string>();
  readonly options = input.required<readonly ChipOption[]>();
  readonly picked = output<ChipOption>();
  readonly menu = viewChild.required(MatMenu);

  protected pick(option: ChipOption): void {
    this.picked.emit({field: this.field(), ...option});
  }
}

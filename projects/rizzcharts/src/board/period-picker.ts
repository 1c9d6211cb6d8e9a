import {ChangeDetectionStrategy, Component, computed, inject, linkedSignal} from '@angular/core';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {BoardPeriod} from './board-period';

const range = /^(\d{4}-\d\d-\d\d)\.\.(\d{4}-\d\d-\d\d)$/;

/** Chooses one period for the whole board. */
@Component({
  selector: 'rizz-period-picker',
  imports: [Icon],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host,
    label {
      display: flex;
      align-items: center;
      gap: 8px;
    }

    :host {
      flex-wrap: wrap;
      column-gap: 16px;
    }

    label {
      color: var(--mat-sys-on-surface-variant);
      white-space: nowrap;
    }

    select,
    input {
      box-sizing: border-box;
      block-size: 40px;
      padding-inline: 12px;
      border: 1px solid var(--mat-sys-outline);
      border-radius: 12px;
      background: var(--mat-sys-surface);
      color: var(--mat-sys-on-surface);
      font: inherit;
    }

    select {
      padding-inline-end: 36px;
      appearance: none;
    }

    rizz-icon {
      margin-inline: -46px 8px;
      pointer-events: none;
    }

    @media print {
      select,
      input {
        block-size: auto;
        padding: 0;
        border: 0;
        border-radius: 0;
      }

      rizz-icon {
        display: none;
      }
    }
  `,
  template: `
    <label for="board-period">{{ strings.period }}</label>
    <select #select id="board-period" (change)="choose(select.value)">
      <option value="" [selected]="choice() === ''">{{ strings.ownPeriods }}</option>
      @for (option of options; track option[0]) {
        <option [value]="option[0]" [selected]="choice() === option[0]">{{ option[1] }}</option>
      }
      <option value="range" [selected]="choice() === 'range'">{{ strings.chooseDays }}</option>
    </select>
    <rizz-icon name="arrow_drop_down" />
    @if (choice() === 'range') {
      <label>
        {{ strings.from }}
        <input #from type="date" [value]="days()[0]" (change)="setDays(from.value, to.value)" />
      </label>
      <label>
        {{ strings.to }}
        <input
          #to
          type="date"
          [min]="from.value"
          [value]="days()[1]"
          (change)="setDays(from.value, to.value)"
        />
      </label>
    }
  `,
})
export class PeriodPicker {
  protected readonly strings = inject(STRINGS);
  private readonly period = inject(BoardPeriod);

  protected readonly options = Object.entries(this.strings.periods);
  protected readonly choice = linkedSignal(() =>
    range.test(this.period.value()) ? 'range' : this.period.value(),
  );
  protected readonly days = computed(() => range.exec(this.period.value())?.slice(1) ?? ['', '']);

  protected choose(choice: string): void {
    this.choice.set(choice);
    if (choice !== 'range') this.period.set(choice);
  }

  protected setDays(from: string, to: string): void {
    // A year that is half typed is a date too.
    if (from >= '1000' && from <= to) this.period.set(`${from}..${to}`);
  }
}

import {ChangeDetectionStrategy, Component, input, output} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Icon} from './icon';

/** Says what has gone wrong, and offers the way out. */
@Component({
  selector: 'rizz-notice',
  imports: [Icon, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {role: 'alert'},
  styles: `
    :host {
      --mat-button-outlined-label-text-color: currentColor;
      --mat-button-outlined-outline-color: currentColor;
      --mat-button-outlined-container-height: 36px;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px 12px;
      margin: 0 16px 12px;
      padding: 10px 16px;
      border: 1px solid transparent;
      border-radius: 16px;
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
    }

    div {
      flex: 1 1 220px;
    }

    button {
      flex: none;
      margin-inline-start: auto;
    }
  `,
  template: `
    <rizz-icon name="error" />
    <div><ng-content /></div>
    @if (remedy()) {
      <button matButton="outlined" (click)="remedied.emit()">{{ remedy() }}</button>
    }
  `,
})
export class Notice {
  /** Names the button. Without it there is none. */
  readonly remedy = input<string>();
  readonly remedied = output();
}

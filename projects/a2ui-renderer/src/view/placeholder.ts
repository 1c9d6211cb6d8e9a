import {ChangeDetectionStrategy, Component, ViewEncapsulation, inject, input} from '@angular/core';
import {A2UI_LABELS} from '../config/labels';

/** Stands for a component that is on its way, or that cannot be shown. */
@Component({
  selector: 'a2ui-placeholder',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  host: {'[attr.data-state]': 'pending() ? "pending" : "failed"'},
  template: `
    @if (!pending()) {
      {{ labels.unavailable }}
      @if (retry(); as retry) {
        <button type="button" (click)="retry()">{{ labels.retry }}</button>
      }
    }
  `,
  styles: `
    a2ui-placeholder {
      display: block;
      box-sizing: border-box;
      min-inline-size: 48px;
      min-block-size: 20px;
      border-radius: var(--mat-sys-corner-small, 8px);
    }
    a2ui-placeholder[data-state='pending'] {
      background: color-mix(in srgb, currentColor 8%, transparent);
      /* It starts unseen, so that a part that arrives at once causes no flash. */
      animation: a2ui-placeholder 1s 0.1s ease-in-out infinite alternate backwards;
    }
    a2ui-placeholder[data-state='failed'] {
      padding: 8px 12px;
      border: 1px dashed var(--mat-sys-outline-variant, GrayText);
      color: var(--mat-sys-on-surface-variant, inherit);
      font-size: var(--mat-sys-body-small-size, 0.75rem);
    }
    a2ui-placeholder button {
      min-block-size: 24px;
      border: 0;
      background: none;
      color: var(--mat-sys-primary, LinkText);
      font: inherit;
      text-decoration: underline;
      cursor: pointer;
    }
    @keyframes a2ui-placeholder {
      from {
        opacity: 0;
      }
      20% {
        opacity: 0.5;
      }
    }
    @media (prefers-reduced-motion) {
      a2ui-placeholder[data-state='pending'] {
        animation: none;
      }
    }
  `,
})
export class Placeholder {
  readonly pending = input(true);
  readonly retry = input<() => void>();
  protected readonly labels = inject(A2UI_LABELS);
}

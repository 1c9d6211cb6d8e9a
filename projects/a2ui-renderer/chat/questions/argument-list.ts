import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import type {Json} from 'a2ui-renderer/protocol';
import type {A2uiChatApproval} from '../conversation/turn';

/** The arguments of a call, whole and as plain text. */
@Component({
  selector: 'a2ui-argument-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    dl {
      display: grid;
      grid-template-columns: fit-content(40%) minmax(0, 1fr);
      gap: 6px 16px;
      margin: 0;
    }
    dt {
      color: var(--mat-sys-on-surface-variant);
    }
    dd {
      margin: 0;
      white-space: pre-wrap;
    }
  `,
  template: `
    <dl>
      @for (arg of args(); track $index) {
        <dt>{{ arg.label }}</dt>
        <dd>
          <bdi>{{ textOf(arg.value) }}</bdi>
        </dd>
      }
    </dl>
  `,
})
export class A2uiArgumentList {
  readonly args = input.required<A2uiChatApproval['args']>();

  protected textOf(value: Json): string {
    const text = typeof value === 'string' && value ? value : JSON.stringify(value, null, 2);
    // What is approved must be what is read, and these marks reorder text or hide some.
    return text.replace(/[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, '\ufffd');
  }
}

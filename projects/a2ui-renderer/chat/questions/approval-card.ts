import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import type {A2uiChatApproval} from '../conversation/turn';
import {glyphs} from '../card-glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';
import {A2uiArgumentList} from './argument-list';
import {IgnoreDoubleClick} from './ignore-double-click';

const icons = {pending: 'lock', approved: 'check', refused: 'close', withdrawn: 'close'} as const;

/** A call of one of the app's tools, to approve or refuse, and afterwards what was decided. */
@Component({
  selector: 'a2ui-approval-card',
  imports: [A2uiArgumentList, A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './card.scss',
  hostDirectives: [IgnoreDoubleClick],
  host: {role: 'group', '[attr.aria-label]': 'heading()', '[class.open]': 'isOpen()'},
  template: `
    <p class="state"><a2ui-glyph [glyph]="icon()" />{{ state() }}</p>
    <p class="title">{{ heading() }}</p>
    @if (approval().args.length) {
      <a2ui-argument-list [args]="approval().args" />
    }
    @if (isOpen() && !readOnly()) {
      <div class="buttons">
        <button type="button" (click)="decide()(approval(), false)">{{ labels.refuse }}</button>
        <button type="button" class="main" (click)="decide()(approval(), true)">
          {{ labels.approve }}
        </button>
      </div>
    }
  `,
})
export class A2uiApprovalCard {
  readonly heading = input.required<string>();
  readonly approval = input.required<A2uiChatApproval>();
  readonly readOnly = input(false);
  readonly decide = input.required<(approval: A2uiChatApproval, isApproved: boolean) => void>();

  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly isOpen = computed(() => this.approval().status === 'pending');
  protected readonly icon = computed(() => glyphs[icons[this.approval().status]]);
  protected readonly state = computed(() => {
    const {status} = this.approval();
    return this.labels[status === 'pending' ? 'needsApproval' : status];
  });
}

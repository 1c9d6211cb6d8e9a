import {NgTemplateOutlet} from '@angular/common';
import {ChangeDetectionStrategy, Component, computed, input} from '@angular/core';
import {A2uiMarkdown} from '../markdown/markdown';
import type {TextContent} from './read-text';
import {splitText} from './split-text';

/** The part of a Text that short, plain strings do without: headings, Markdown and segments. */
@Component({
  selector: 'a2ui-formatted-text',
  imports: [A2uiMarkdown, NgTemplateOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @switch (content().level) {
      @case (0) {
        <ng-container [ngTemplateOutlet]="words" />
      }
      @case (1) {
        <h1><ng-container [ngTemplateOutlet]="words" /></h1>
      }
      @case (2) {
        <h2><ng-container [ngTemplateOutlet]="words" /></h2>
      }
      @case (3) {
        <h3><ng-container [ngTemplateOutlet]="words" /></h3>
      }
      @case (4) {
        <h4><ng-container [ngTemplateOutlet]="words" /></h4>
      }
      @case (5) {
        <h5><ng-container [ngTemplateOutlet]="words" /></h5>
      }
      @default {
        <h6><ng-container [ngTemplateOutlet]="words" /></h6>
      }
    }
    <ng-template #words>
      @if (content().markup === 'none') {
        @for (segment of segments(); track $index) {
          <span class="a2ui-segment">{{ segment }}</span>
        }
      } @else {
        <a2ui-markdown [text]="content().text" [inline]="content().markup === 'inline'" />
      }
    </ng-template>
  `,
})
export class A2uiFormattedText {
  readonly content = input.required<TextContent>();

  protected readonly segments = computed(() => splitText(this.content().text));
}

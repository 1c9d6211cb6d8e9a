import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {A2uiOutlet, type A2uiChild} from 'a2ui-renderer';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {toneGlyphs, type Tone} from '../tone/tone';

/** A banner. While it is empty it stays in the page, so that its next message is announced. */
@Component({
  selector: 'a2ui-alert',
  imports: [A2uiGlyph, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './alert.scss',
  host: {'[attr.data-tone]': 'tone()', '[class.empty]': 'isEmpty()'},
  template: `
    <div class="message" [attr.role]="tone() === 'error' ? 'alert' : 'status'">
      @if (!isEmpty()) {
        <span role="img" [attr.aria-label]="labels[tone()]">
          <a2ui-glyph [glyph]="glyphs[tone()]" />
        </span>
        <div class="words">
          @if (title()) {
            <p class="title">{{ title() }}</p>
          }
          @if (text()) {
            <p class="text">{{ text() }}</p>
          }
        </div>
      }
    </div>
    @if (child() && !isEmpty()) {
      <div class="child"><ng-container [a2uiOutlet]="child()" /></div>
    }
  `,
})
export class A2uiAlert {
  readonly text = input('');
  readonly title = input('');
  readonly tone = input<Tone>('info');
  readonly child = input<A2uiChild>();

  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly glyphs = toneGlyphs;
  protected readonly isEmpty = computed(() => !this.text() && !this.title());
}

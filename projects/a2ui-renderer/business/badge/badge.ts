import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {toneGlyphs, type Tone} from '../tone/tone';

/** A status in a word or two. */
@Component({
  selector: 'a2ui-badge',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './badge.scss',
  host: {'[attr.data-tone]': 'tone()', '[class.empty]': '!text()'},
  template: `
    <span class="pill">
      @if (sign(); as sign) {
        <span role="img" [attr.aria-label]="labels[sign]">
          <a2ui-glyph [glyph]="glyphs[sign]" />
        </span>
      }
      <bdi>{{ text() }}</bdi>
    </span>
  `,
})
export class A2uiBadge {
  readonly text = input('');
  readonly tone = input<Tone | 'neutral'>('neutral');

  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly glyphs = toneGlyphs;
  protected readonly sign = computed(() => {
    const tone = this.tone();
    return tone === 'neutral' ? undefined : tone;
  });
}

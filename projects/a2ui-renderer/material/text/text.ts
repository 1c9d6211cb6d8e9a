import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiFormattedText} from './formatted-text';
import {readText} from './read-text';
import {segmentLength} from './split-text';

/** The kinds of text that the styles treat apart. */
const looks = Object.entries({
  'long-word': /(?:^|\s)\S{24}/,
  // The label of a key on a keypad.
  key: /^(?:.{1,2}|\w{3})$/u,
  figure: /^[^\d\n]{0,4}\d[\d.,' ]{0,18}[^\d\n]{0,4}$/,
});

/** Shows text. A plain string costs one element and one text node. */
@Component({
  selector: 'a2ui-text',
  imports: [A2uiFormattedText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './text.scss',
  // Angular sets class bindings up anew for each dynamic component, which an attribute spares.
  host: {'[attr.data-look]': 'look()'},
  // prettier-ignore
  template: `{{ isPlain() ? content().text : '' }}@if (!isPlain()) {<a2ui-formatted-text [content]="content()" />}`,
})
export class A2uiText {
  readonly text = input('');
  readonly variant = input('body');

  protected readonly content = computed(() => readText(this.text(), this.variant()));

  protected look(): string | null {
    let look = this.variant() === 'caption' ? 'caption' : '';
    for (const [kind, pattern] of looks) if (pattern.test(this.text())) look += ` ${kind}`;
    return look || null;
  }

  protected isPlain(): boolean {
    const {text, level, markup} = this.content();
    return !text || (!level && markup === 'none' && text.length <= segmentLength);
  }
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiFormattedText} from './formatted-text';
import {readText} from './read-text';

const longWord = /\S{24}/;

/** Shows text. A plain string costs one element and one text node. */
@Component({
  selector: 'a2ui-text',
  imports: [A2uiFormattedText],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './text.scss',
  host: {
    '[class.a2ui-caption]': 'variant() === "caption"',
    '[class.a2ui-long-word]': 'longWord.test(text())',
  },
  // prettier-ignore
  template: `{{ isPlain() ? content().text : '' }}@if (!isPlain()) {<a2ui-formatted-text [content]="content()" />}`,
})
export class A2uiText {
  readonly text = input('');
  readonly variant = input('body');

  protected readonly longWord = longWord;
  protected readonly content = computed(() => readText(this.text(), this.variant()));

  protected isPlain(): boolean {
    const {text, level, markup} = this.content();
    return !text || (!level && markup === 'none');
  }
}

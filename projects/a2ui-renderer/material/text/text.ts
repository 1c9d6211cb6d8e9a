import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiFormattedText} from './formatted-text';
import {readText} from './read-text';
import {passageLength} from './split-passages';

const longWord = /\S{24}/;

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
    const caption = this.variant() === 'caption' ? 'caption' : null;
    return longWord.test(this.text()) ? `${caption ?? ''} long-word` : caption;
  }

  protected isPlain(): boolean {
    const {text, level, markup} = this.content();
    return !text || (!level && markup === 'none' && text.length <= passageLength);
  }
}

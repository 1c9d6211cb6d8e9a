import {ChangeDetectionStrategy, Component, input} from '@angular/core';

/** Shows untrusted Markdown. */
@Component({
  selector: 'a2ui-markdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `{{ text() }}`,
})
export class A2uiMarkdown {
  readonly text = input.required<string>();
}

import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';

/** Shows text. */
@Component({
  selector: 'a2ui-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  host: {'[attr.data-variant]': 'variant()'},
  template: `{{ text() }}`,
})
export class A2uiText {
  readonly text = input('');
  readonly variant = input('body');
}

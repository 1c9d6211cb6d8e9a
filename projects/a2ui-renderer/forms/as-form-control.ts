import {inputBinding} from '@angular/core';
import type {A2uiFailedCheck, ComponentAdapter} from 'a2ui-renderer/protocol';
import {ControlDirective, StatusDirective} from './control-directive';
import {ControlLink} from './control-link';
import {createAdapter} from './engine';
import {showMessages} from './show-messages';

/**
 * Binds a `prop.model()` to a class that is a `ControlValueAccessor`, as `[formControl]` would. The
 * control is touched, disabled and invalid when a standard input is, and its errors show below it.
 *
 * ```ts
 * adapters: [asFormControl('value')],
 * props: {value: prop.model({type: 'string', default: ''}), checks: prop.checks()},
 * ```
 */
export function asFormControl<const Name extends string>(
  property: Name,
): ComponentAdapter<Name | 'checks'> {
  return createAdapter([property, 'checks'], ({attach, container, model, read, write}) => {
    const link = new ControlLink({
      property,
      value: model(property),
      checks: () => (read('checks') ?? []) as readonly A2uiFailedCheck[],
      write: value => write(property, value),
    });
    attach({type: ControlDirective, bindings: [inputBinding('formControl', () => link.control)]});
    attach({type: StatusDirective, bindings: []});
    return ref => {
      link.connect(ref);
      showMessages(link.feedback, container, ref.location.nativeElement as HTMLElement);
    };
  });
}

import {addAriaReferencedId} from '@angular/cdk/a11y';
import {afterRenderEffect, inputBinding, type ViewContainerRef} from '@angular/core';
import {A2uiFieldMessages, type FieldFeedback} from 'a2ui-renderer/field';

const controls = 'input, textarea, select, button, [tabindex]';

/** Shows an input's errors below its element, and has them describe its first control. */
export function showMessages(
  feedback: FieldFeedback,
  container: ViewContainerRef,
  element: HTMLElement,
): void {
  const bindings = [inputBinding('feedback', () => feedback)];
  const {id} = container.createComponent(A2uiFieldMessages, {bindings}).instance;

  let wasRequired = false;
  afterRenderEffect(() => {
    const isInvalid = feedback.errors().length > 0;
    feedback.hint();
    const control = element.querySelector(controls) ?? element;
    addAriaReferencedId(control, 'aria-describedby', id);
    if (control.matches('input, textarea, select')) {
      control.setAttribute('aria-invalid', `${isInvalid}`);
      const isRequired = feedback.required();
      // A mark that the class set itself stays.
      if (isRequired) control.setAttribute('aria-required', 'true');
      else if (wasRequired) control.removeAttribute('aria-required');
      wasRequired = isRequired;
    }
  });
}

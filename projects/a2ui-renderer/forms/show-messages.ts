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

  afterRenderEffect(() => {
    const isInvalid = feedback.errors().length > 0;
    feedback.hint();
    const control = element.querySelector(controls) ?? element;
    addAriaReferencedId(control, 'aria-describedby', id);
    if (control.matches('input, textarea, select')) {
      control.setAttribute('aria-invalid', `${isInvalid}`);
      if (feedback.required()) control.setAttribute('aria-required', 'true');
    }
  });
}

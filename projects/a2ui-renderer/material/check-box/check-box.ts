import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  effect,
  ElementRef,
  inject,
  Injector,
  input,
  model,
  untracked,
} from '@angular/core';
import {MatCheckbox} from '@angular/material/checkbox';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiFieldMessages, A2uiRequiredMark, FieldFeedback} from 'a2ui-renderer/field';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';

/** A checkbox whose state lives in the surface's data model. */
@Component({
  selector: 'a2ui-check-box',
  imports: [MatCheckbox, A2uiFieldMessages, A2uiRequiredMark],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  template: `
    <mat-checkbox
      [checked]="value()"
      [required]="feedback.required()"
      [disabled]="node.readOnly()"
      [aria-label]="accessibility().label || (label() ? '' : labels.checkBox)"
      [aria-describedby]="messages.id"
      (change)="value.set($event.checked); feedback.touch()"
    >
      <span>{{ label() }}</span>
      @if (label() && feedback.required()) {
        <a2ui-required-mark />
      }
    </mat-checkbox>
    <a2ui-field-messages
      #messages
      [feedback]="feedback"
      [description]="accessibility().description"
    />
  `,
  styles: `
    :host {
      display: block;
      position: relative;
      overflow-wrap: anywhere;
    }
    /* The box lines up with the text around it; its halo hangs outside. */
    mat-checkbox {
      margin-inline-start: calc((18px - var(--mat-checkbox-state-layer-size, 40px)) / 2);
    }
    a2ui-field-messages {
      padding-inline-start: 33px;
    }
  `,
})
export class A2uiCheckBox {
  readonly label = input('');
  readonly value = model(false);
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly feedback = new FieldFeedback(this.labels, this.checks, this.value);

  constructor() {
    // Material passes neither of these on to its `<input>`.
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const injector = inject(Injector);
    effect(() => {
      const ariaRequired = `${this.feedback.required()}`;
      const ariaInvalid = `${this.feedback.errors().length > 0}`;
      const mark = (): unknown =>
        Object.assign(host.querySelector('input')!, {ariaRequired, ariaInvalid});
      untracked(() => afterNextRender(mark, {injector}));
    });
  }
}

import {ChangeDetectionStrategy, Component, inject, input, model} from '@angular/core';
import {MatCheckbox} from '@angular/material/checkbox';
import {A2uiNode} from 'a2ui-renderer';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {FieldFeedback} from '../field/field-feedback';
import {A2uiFieldMessages} from '../field/field-messages';
import {A2UI_MATERIAL_LABELS} from '../labels';

/** A checkbox whose state lives in the surface's data model. */
@Component({
  selector: 'a2ui-check-box',
  imports: [MatCheckbox, A2uiFieldMessages],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'feedback.leave($event)'},
  template: `
    <mat-checkbox
      [checked]="value()"
      [disabled]="node.readOnly()"
      [aria-label]="accessibility().label || (label() ? '' : labels.checkBox)"
      [aria-describedby]="messages.id"
      (change)="value.set($event.checked); feedback.touch()"
    >
      {{ label() }}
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
  protected readonly feedback = new FieldFeedback(this.checks, this.value);
}

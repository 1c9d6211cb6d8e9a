import {Component, effect, input, model, output, viewChild, type ElementRef} from '@angular/core';
import {
  A2uiOutlet,
  A2uiVirtualList,
  defineCatalog,
  implementComponent,
  type A2uiChild,
  type A2uiFailedCheck,
} from 'a2ui-renderer';
import {basicCatalog, basicComponents, type ComponentDefinition} from 'a2ui-renderer/protocol';

@Component({
  selector: 'plain-text',
  template: '{{ text() }}',
  styles: ':host { display: block; white-space: pre; }',
})
class Text {
  readonly text = input('');
}

@Component({
  selector: 'plain-row',
  imports: [A2uiOutlet],
  template: '<ng-container [a2uiOutlet]="children()" />',
  styles: ':host { display: flex; }',
})
class Row {
  readonly children = input<readonly A2uiChild[]>([]);
}

@Component({
  selector: 'plain-column',
  imports: [A2uiVirtualList],
  template: '<ng-container [a2uiVirtualList]="children()" />',
  styles: ':host { display: flex; flex-direction: column; gap: 4px; }',
})
class Column {
  readonly children = input<readonly A2uiChild[]>([]);
}

@Component({
  selector: 'plain-field',
  template: '<input #box [attr.aria-label]="label()" (input)="value.set(box.value)" />',
})
class TextField {
  readonly label = input('');
  readonly value = model('');
  readonly variant = input('');
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  constructor() {
    effect(() => (this.box().nativeElement.value = this.value()));
  }
}

@Component({selector: 'plain-button', template: '<button (click)="action.emit()">Send</button>'})
class Button {
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly action = output();
}

function plain(definition: ComponentDefinition, component: new () => unknown, ...names: string[]) {
  const props = Object.fromEntries(names.map(name => [name, definition.props[name]]));
  return implementComponent({...definition, props}, {component});
}

/** A few standard components on bare elements, to test the core without Material. */
export const plainCatalog = defineCatalog({
  ...basicCatalog,
  functions: [...basicCatalog.functions.values()],
  components: [
    plain(basicComponents.Text, Text, 'text'),
    plain(basicComponents.Row, Row, 'children'),
    plain(basicComponents.Column, Column, 'children'),
    plain(basicComponents.TextField, TextField, 'label', 'value', 'variant'),
    plain(basicComponents.Button, Button, 'checks', 'action'),
  ],
});

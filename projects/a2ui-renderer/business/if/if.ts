import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiOutlet, type A2uiChild} from 'a2ui-renderer';

/** Shows one child or the other. What the user entered in either stays in the store. */
@Component({
  selector: 'a2ui-if',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styles: `
    a2ui-if {
      display: flex;
      flex-direction: column;
      max-inline-size: 100%;
    }
    a2ui-if[hidden] {
      display: none;
    }
    a2ui-if > a2ui-button {
      align-self: start;
    }
  `,
  host: {'[hidden]': '!shown()'},
  template: `<ng-container [a2uiOutlet]="shown()" />`,
})
export class A2uiIf {
  readonly condition = input(false);
  readonly child = input<A2uiChild>();
  readonly otherwise = input<A2uiChild>();

  protected readonly shown = computed(() => (this.condition() ? this.child() : this.otherwise()));
}
